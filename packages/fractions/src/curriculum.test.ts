// Judges each question's code from its prompt, options and pictures alone, by what the BNCC says that the code covers.
import { describe, expect, test } from "vitest";
import { CURRICULUM, createGame, generateQuestions, parseState, progressOf, SKILLS, YEARS } from "./index.ts";
import { numbersIn, reply, sheetsOf, someSeeds, worthOf } from "./playtest.ts";
import { createReport } from "./report/index.ts";

function lookAt({ prompt, options, answer, figure, picture }) {
  const text = [prompt, ...options].join(" | ");
  const numbers = numbersIn(text);
  const drawn = [figure, picture].flatMap((one) => one?.fractions ?? []);
  return {
    prompt,
    text,
    figure,
    picture,
    numbers,
    key: options[answer],
    given: numbersIn(prompt),
    fractions: numbers.filter((number) => number.includes("/")),
    decimals: numbers.filter((number) => number.includes(",")),
    percentages: numbers.filter((number) => number.endsWith("%")),
    drawn: drawn.map(({ numerator, denominator }) => `${numerator}/${denominator}`),
    denominators: drawn.map(({ denominator }) => denominator),
    hasLine: ["line", "ruler"].includes(picture.shape),
    compares: /maior|menor|crescente|mais à|melhor|pior|(come|ganha|recebe|com) (mais|menos)/.test(prompt),
  };
}

const among = (allowed) => (item) => allowed.includes(item);
const isWhole = (number) => /^\d+$/.test(number);
const isLandmark = among(["10%", "25%", "50%", "75%", "100%"]);
const onlyFractions = (q) => q.decimals.length + q.percentages.length === 0;

const MEETS = {
  EF02MA08: (q) =>
    /dobro|metade|triplo|terça parte/.test(q.prompt) && q.numbers.every(isWhole) && q.figure !== undefined,
  EF03MA09: (q) =>
    /metade|(terça|quarta|quinta|décima) parte/.test(q.text) &&
    q.numbers.every(isWhole) &&
    q.denominators.every((parts) => [2, 3, 4, 5, 10].includes(parts) && q.given[0] % parts === 0),
  EF04MA09: (q) =>
    q.hasLine &&
    onlyFractions(q) &&
    [...q.fractions, ...q.drawn].every(among(["1/2", "1/3", "1/4", "1/5", "1/10", "1/100"])),
  EF04MA10: (q) =>
    q.decimals.length > 0 &&
    q.fractions.length === 0 &&
    q.decimals.every((number) => /,\d\d?$/.test(number)) &&
    q.denominators.every(among([10, 100])),
  EF05MA03: (q) => q.hasLine && q.fractions.length > 0 && onlyFractions(q) && !q.compares,
  EF05MA04: (q) =>
    onlyFractions(q) &&
    q.drawn.length > 1 &&
    q.picture.signs.join() === "=" &&
    worthOf(q.drawn.at(-1)).equals(worthOf(q.drawn.at(-2))),
  EF05MA05: (q) => q.compares && q.hasLine && q.percentages.length === 0,
  EF05MA06: (q) =>
    q.percentages.length > 0 &&
    q.percentages.every(isLandmark) &&
    q.drawn.every((part) => isLandmark(`${worthOf(part).mul(100)}%`)),
  EF06MA07: (q) => q.compares && onlyFractions(q) && new Set(q.denominators).size > 1,
  EF06MA08: (q) => q.decimals.length > 0 && (q.fractions.length > 0 || q.figure?.shape === "line") && !q.compares,
  EF06MA09: (q) => onlyFractions(q) && q.fractions.length === 1 && isWhole(q.key),
  EF06MA10: (q) => onlyFractions(q) && /^[+-],=$/.test(q.picture.signs.join()) && !/[×÷]/.test(q.prompt),
  EF06MA13: (q) => [...q.given, q.key].some((number) => number.endsWith("%") && !isLandmark(number)),
  EF07MA08: (q) => q.compares && /\d \S+ (para|em) \d/.test(q.key),
  EF07MA09: (q) => /razão entre/.test(q.prompt),
  EF07MA11: (q) => {
    const [a, b] = q.given.map(worthOf);
    return q.fractions.length > 0 && [a.mul(b), a.div(b), b.div(a)].some((result) => result.equals(worthOf(q.key)));
  },
};

const overshoots = (question) => !MEETS[question.code](lookAt(question));
const everyQuestion = SKILLS.flatMap((skill) => sheetsOf(skill, 60, someSeeds(4)).flat());
const withCode = (code) => everyQuestion.filter((question) => question.code === code);

test.each(Object.keys(MEETS))("every question that claims %s meets it", (code) => {
  expect(withCode(code).length).toBeGreaterThan(300);
  expect(withCode(code).find(overshoots)).toBeUndefined();
});

test.each([
  ["percentages", "EF05MA06"],
  ["number-line", "EF04MA09"],
  ["parts-of-a-whole", "EF05MA03"],
  ["comparing", "EF05MA05"],
])("the judge refuses much of what rules 1 ask on %s as %s", (skill, code) => {
  const questions = generateQuestions({ skill, count: 60, rules: 1 });
  expect(questions.filter((question) => overshoots({ ...question, code })).length).toBeGreaterThan(20);
});

test.each([
  ["EF02MA08", ["dobro", "metade", "triplo", "terça parte"]],
  ["EF03MA09", ["metade", "terça", "quarta", "quinta", "décima"]],
  ["EF04MA09", ["1/2", "1/3", "1/4", "1/5", "1/10 ", "1/100"]],
  ["EF04MA10", ["décimos", "centésimos", "centavos"]],
  ["EF05MA05", ["0,5", "1/4", "reta"]],
  ["EF05MA06", ["10%", "25%", "50%", "75%", "100%", "reais", "desconto"]],
])("%s is asked in all its parts", (code, parts) => {
  const asked = withCode(code).map(({ prompt, options, answer }) => `${prompt} ${options[answer]} `);
  expect(parts.filter((part) => !asked.some((text) => text.includes(part)))).toEqual([]);
});

test.each(SKILLS)("`CURRICULUM` lists just the codes that %s asks", (skill) => {
  const codes = everyQuestion.filter((question) => question.skill === skill).map(({ code }) => code);
  expect([...new Set(codes)].sort()).toEqual(CURRICULUM[skill].codes);
});

describe("practice held to a year", () => {
  /** Every third question is missed first, so that reviews are asked too. */
  function round(practice, seed = 0) {
    const state = createGame({ seed, practice: { count: 40, ...practice } });
    while (state.status === "playing") reply(state.questionIndex % 3 === 2 ? reply(state, 1) : state);
    return state;
  }

  test.each(YEARS)("asks all the codes of year %i and no others, whatever was missed in another year", (year) => {
    const progress = progressOf(reply(createGame({ practice: { skills: ["decimals"], year: 6 } }), 1));
    const state = round({ year, progress }, year);
    const codes = Object.keys(MEETS).filter((code) => code.startsWith(`EF0${year}`));
    expect([...new Set(state.questions.map(({ code }) => code))].sort()).toEqual(codes);
    expect([...new Set(createReport(state).skills.flatMap((skill) => skill.codes))].sort()).toEqual(codes);
    expect(parseState(JSON.parse(JSON.stringify(state)))).toEqual(state);
  });

  test("leaves out the skills that the year does not have, and refuses to be left with none", () => {
    const create = (options) => () => createGame(options);
    const naming = (field) => expect.objectContaining({ field });
    expect(createGame({ practice: { skills: SKILLS, year: 4 } }).practice.skills).toEqual(["number-line", "decimals"]);
    expect(create({ practice: { skills: ["decimals"], year: 2 } })).toThrow(naming("options.practice.skills"));
    expect(create({ practice: { year: 8 } })).toThrow(naming("options.practice.year"));
    expect(create({ rules: 1, practice: { year: 5 } })).toThrow(naming("options.practice.year"));
    const state = createGame({ practice: { year: 5 } });
    expect(() => parseState({ ...state, practice: { ...state.practice, year: 4 } })).toThrow(
      naming("state.practice.year"),
    );
  });
});

test("rules 1 play all of `SKILLS` as they did when there were nine", () => {
  expect(createGame({ rules: 1, practice: { skills: SKILLS } })).toEqual(createGame({ rules: 1, practice: {} }));
});

test("a program that plays each of `SKILLS` under rules 1 gets a game of each", () => {
  const games = SKILLS.map((skill) => createGame({ rules: 1, practice: { skills: [skill] } }));
  expect(games.map(({ questions }) => questions[0].skill)).toEqual(SKILLS);
  expect(games.map(({ rules }) => rules).join("")).toBe("11111111122");
});
