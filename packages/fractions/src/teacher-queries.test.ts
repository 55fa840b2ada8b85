// What a teacher would send back, each as a kind of fault that no question may have.
import { describe, expect, test } from "vitest";
import { CHILDREN } from "./generator/wording.ts";
import { createGame, generateQuestions, SKILLS, YEARS } from "./index.ts";
import { numbersIn, reply, sheetsOf, someSeeds, worthOf } from "./playtest.ts";

const PEOPLE = new RegExp(`${CHILDREN.map(({ name }) => name).join("|")}|\\bel[ae]\\b`, "g");
const USUAL_PARTS = { litro: "2 4", quilo: "2 4", kg: "2 4", km: "2 4", hora: "2 4", xícara: "2 3 4", metro: "2 4 10" };

const isUnreduced = (number) => /^\d+\/\d+$/.test(number) && worthOf(number).toFraction() !== number;
const amountsOf = (options) =>
  options.filter((option) => /^[\d/]+( rea(l|is))?$/.test(option)).map((option) => worthOf(numbersIn(option)[0]));
const isStory = ({ prompt }) =>
  !/^(Quanto é|Qual|Que |Como|Na reta|Quantas vezes|Entre|Ao dividir|Aqui|Olhe|Cada círculo|O quadrado|\d+ é)/.test(
    prompt,
  );

/** The most that a story's answer could be, read from its words. */
function ceilingOf({ prompt, skill }) {
  const given = numbersIn(prompt)
    .filter((number) => !number.endsWith("%"))
    .map(worthOf);
  const largest = given.toSorted((a, b) => b.compare(a))[0];
  if (
    /sobrou\?|esvaziada|a mais\?|cada um ganhou|cabe a cada|por dia\?|dessa parte|do que guardou|da horta\. Que/.test(
      prompt,
    ) &&
    given[0].lt(1)
  )
    return given[0];
  if (/Que fração d[oa]s? /.test(prompt)) return 1;
  const takesPart = /percent|quantity|halves/.test(skill) && !/dobro|triplo|antes\?|todo\?/.test(prompt);
  return takesPart && largest?.gt(1) ? largest : undefined;
}

const QUERIES = {
  "an unreduced key or operand": ({ skill, prompt, options, answer }) =>
    skill !== "equivalence" && numbersIn(`${prompt} | ${options[answer]}`).some(isUnreduced),
  "a measure that nobody uses": ({ prompt }) =>
    /1\/2 de (litro|quilo|hora|xícara|metro)/.test(prompt) ||
    [...prompt.matchAll(/\/(\d+) (?:de )?(litro|quilo|kg|km|hora|xícara|metro)\b/g)].some(
      ([, parts, measure]) => !USUAL_PARTS[measure].split(" ").includes(parts),
    ),
  "an option that the story makes impossible": (question) => {
    const ceiling = isStory(question) && ceilingOf(question);
    const countsThings = /Quant[oa]s /.test(question.prompt);
    return amountsOf(question.options).some(
      (amount) => (ceiling && amount.gt(ceiling)) || (countsThings && amount.d !== 1n),
    );
  },
  "a whole number written as a fraction": ({ options }) =>
    options.some((option) => /^\d+\/\d+$/.test(option) && worthOf(option).d === 1n),
  "a garbled sentence": ({ prompt, options, feedback }) =>
    [prompt, ...feedback].some(
      (text) => !/^[\p{Lu}\d].*([.?!]|\?\/\d+)$/u.test(text) || / [,.?](?: |$)| {2}| (\p{L}{2,}) \1 /u.test(text),
    ) ||
    /undefined|false|NaN|Infinity|\d\.\d|\/0\b|-\d|\d,\d+, \d|\b(de|em) (o|a|os|as) /.test(
      [prompt, ...options, ...feedback].join(" | "),
    ),
  "a number that disagrees with its noun": ({ prompt, options, feedback }) =>
    /(?<![\d/,]|[a-z]o |1 ou )\b1 (?!mais|menos)\p{L}+[aeo]s\b|\b1 reais|(?<![\d/,])([2-9]|\d\d+) (parte|espaço|inteiro|metro|real|décimo|centésimo|moeda|grupo|vez)(?!\p{L})/u.test(
      [prompt, ...options, ...feedback].join(" | "),
    ),
};

/** Another child's name does not make another question. Options count only where the prompt has no numbers of its own. */
function identityOf({ prompt, figure, options }) {
  return JSON.stringify([prompt.replace(PEOPLE, ""), figure, figure || /\d/.test(prompt) ? [] : options.toSorted()]);
}

const repeatIn = (sheet) =>
  sheet.find((question, index) => sheet.findIndex((other) => identityOf(other) === identityOf(question)) < index);
const hasRepeat = (sheet) => new Set(sheet.map(identityOf)).size < sheet.length;

describe.each(SKILLS)("sheets of 20 on %s", (skill) => {
  const sheets = sheetsOf(skill, 20, someSeeds(25));
  const questions = sheets.flat();

  test("never repeat a question", () => {
    expect(sheets.filter(hasRepeat).map(repeatIn)[0]).toBeUndefined();
  });

  test("have a dozen wordings or more, at least eight of them word problems", () => {
    // Not by their numbers or names, nor by the word that turns a question round.
    const opening = ({ prompt }) =>
      prompt
        .replace(PEOPLE, "")
        .replace(/[\d/,;%]+|maior|menor|melhor|pior|metade|dobro|triplo|\S+ parte\b|Uma? .*? (custa|de \d)/g, "")
        .replace(/ +/g, " ")
        .slice(0, 20);
    expect(new Set(questions.map(opening)).size).toBeGreaterThanOrEqual(12);
    expect(new Set(questions.filter(isStory).map(opening)).size).toBeGreaterThanOrEqual(8);
  });

  test.each(Object.keys(QUERIES))("never have %s", (query) => {
    expect(questions.find(QUERIES[query])).toBeUndefined();
  });
});

test.each([undefined, ...YEARS])(
  "a round of 20 in year %s repeats no question, even if every one is missed",
  (year) => {
    for (const seed of someSeeds(20)) {
      const state = createGame({ seed, practice: { year, count: 20 } });
      while (state.status === "playing") reply(reply(state, 1));
      expect(hasRepeat(state.questions)).toBe(false);
    }
  },
);

describe("the checks find what they look for", () => {
  const underRules1 = SKILLS.slice(0, 9).map((skill) => generateQuestions({ skill, count: 200, rules: 1 }));

  test.each(Object.keys(QUERIES).slice(0, 4))("%s, under rules 1", (query) => {
    expect(underRules1.flat().some(QUERIES[query])).toBe(true);
  });

  test("a repeat, under rules 1", () => {
    expect(hasRepeat(generateQuestions({ skill: "number-line", count: 20, level: 1, rules: 1 }))).toBe(true);
  });

  test.each([
    ["a garbled sentence", "Isso é de a metade."],
    ["a garbled sentence", "São undefined partes."],
    ["a number that disagrees with its noun", "São 1 partes."],
    ["a number that disagrees with its noun", "São 3 inteiro."],
  ])("%s: %s", (query, text) => {
    expect(QUERIES[query]({ prompt: "Quanto é?", options: [], feedback: [text] })).toBe(true);
  });
});
