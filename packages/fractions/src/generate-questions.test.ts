import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { createGame, generateQuestions, SKILLS } from "./index.ts";
import { NUMBER, numbersIn, sheetsOf, someSeeds, worthOf } from "./playtest.ts";
import { RULESETS } from "./rulesets.ts";

// Older rules are pinned by their golden runs.
const { skills, kinds, misconceptions: MISCONCEPTIONS } = RULESETS[createGame().rules].syllabus;

// What follows reads each question as a child does, from its words and its figure, and works it out with fraction.js.
// It shares nothing with the generator.
const UNITS = { minutos: 60, horas: 24, meses: 12, centímetros: 100, gramas: 1000, mililitros: 1000 };
const PARTS = { metade: 2, terça: 3, quarta: 4, quinta: 5, décima: 10, décimo: 10, centésimo: 100 };
const ONE = new Fraction(1);

const drawn = ({ numerator, denominator }) => new Fraction(numerator, denominator);
const partIn = (text) => ONE.div(Object.entries(PARTS).find(([name]) => text.includes(name))?.[1] ?? 1);
const holds = (a, sign, b) => Math.sign(a.compare(b)) === { "<": -1, "=": 0, ">": 1 }[sign];
const isNumber = (option) => !/<|entre/.test(option);

/** Also what is in words: "a terça parte", "7 décimos", "R$ 0,30", "3 gols em 4 chutes", "20 ÷ 4". */
function value(text) {
  const [a = ONE, b] = numbersIn(text).map(worthOf);
  const [, sign] = text.split(/ ([-−×÷]) /);
  if (sign) return a[{ "-": "sub", "−": "sub", "×": "mul", "÷": "div" }[sign]](b);
  return b ? a.div(b) : a.mul(partIn(text));
}

const is = (expected) => (option) => value(option).equals(expected);
const beatsAll =
  (sign) =>
  (_, { options }) =>
  (option) =>
    options.every((other) => other === option || holds(value(option), sign, value(other)));
const ofFigure = (_, { figure }) => is(drawn(figure.fractions[0]));
const product = ([a, b]) => is(a.mul(b));
const quotient = ([a, b]) => is(a.div(b));
const same = ([given = ONE]) => is(given);
/** Whichever the story gives first, a part is less than its total. */
const partOverTotal = (numbers) => numbers.toSorted((a, b) => a.compare(b)).reduce((a, b) => a.div(b));

/** The first that matches gets the numbers of the prompt, in order, and returns the test of a right option. */
const READINGS = {
  "halves-and-thirds": [
    [/dobro/, ([count]) => is(count.mul(2))],
    [/triplo/, ([count]) => is(count.mul(3))],
    [/[Qq]ue parte/, ([, groups]) => is(ONE.div(groups))],
    [/metade|parte/, ([total], { prompt }) => is(total.mul(partIn(prompt)))],
  ],
  "number-line": [
    [/seta/, ofFigure],
    [/mais perto do 0|mais curto/, beatsAll("<")],
    [/mais perto do 1|mais comprido/, beatsAll(">")],
    [
      /Entre quais/,
      ([point]) =>
        (option) =>
          option === `entre ${point.floor()} e ${point.ceil()}`,
    ],
    [/[Qq]uant[oa]s (pulos|vezes|jogadas|saltos)/, (numbers) => is(numbers.at(-1).div(numbers[0]))],
    [/deu \d+ (pulos|passos) de/, ([from, count, step]) => is(from.add(count.mul(step)))],
    [/espaços do 0/, ([count, , step]) => is(count.mul(step))],
    [/é cada|mede cada/, (numbers) => is(ONE.div(numbers.at(-1)))],
  ],
  "parts-of-a-whole": [
    [/pintad|pintou|colorida/, ofFigure],
    [/misto é igual/, same],
    [/número misto/, product],
    [/÷|igualmente/, quotient],
    [/sobrou\?|falta|errou\?/, ([all, used]) => is(all.sub(used).div(all))],
    [/Que fração d/, ([all, used]) => is(used.div(all))],
  ],
  equivalence: [
    [/pintada/, ofFigure],
    [
      /número falta/,
      (_, { prompt }) =>
        (option) =>
          isTrue(prompt.split("? ")[1].replace("?", option)),
    ],
    [/mais simples/, (numbers) => (option) => option === partOverTotal(numbers).toFraction()],
    [/Quant[oa]s|numerador/, product],
    [/equivalente|mesm[oa]/, same],
  ],
  comparing: [
    [/crescente|do menor para o maior/, () => isTrue],
    [/maior|direita/, beatsAll(">")],
    [/menor|esquerda/, beatsAll("<")],
  ],
  percentages: [
    [/pintada/, ofFigure],
    [/passa a custar|ficou\?|ainda falta/, ([total, rate]) => is(total.sub(total.mul(rate)))],
    [/fração/, same],
    [/%/, product],
    [/\d+\/\d+|tod[oa] |inteiro/, same],
    [/porcentagem|por cento/, (numbers) => is(partOverTotal(numbers))],
  ],
  decimals: [
    [/pintada|seta/, ofFigure],
    [/moedas/, ([count, coin]) => is(count.mul(coin).div(100))],
    [/centímetro/, ([length]) => is(length.div(100))],
    [/décimo|centésimo/, ([count], { prompt }) => is(count.mul(partIn(prompt)))],
    [/\d[/,]\d/, same],
  ],
  "fraction-of-a-quantity": [
    [/antes\?|todo\?/, quotient],
    [/ficou\?|faltam|sobraram|livres/, ([all, share]) => is(all.sub(all.mul(share)))],
    [/^\D*\d+\/\d+\D*$/, ([share], { prompt }) => is(share.mul(UNITS[prompt.match(/Quant[oa]s (\S+)/)[1]]))],
    [/Quant/, product],
  ],
  "adding-subtracting": [
    [/ \+ |ao todo|avançou|duas vezes/, ([a, b]) => is(a.add(b))],
    [/ − |sobrou|a mais|esvaziada|diferença/, ([a, b]) => is(a.sub(b))],
    [/falta/, ([done]) => is(ONE.sub(done))],
  ],
  "quotient-and-ratio": [
    [/ mais|melhor/, beatsAll(">")],
    [/ menos|pior/, beatsAll("<")],
    [/pintadas/, (_, { figure }) => is(drawn(figure.fractions[0]).div(ONE.sub(drawn(figure.fractions[0]))))],
    [/quant[oa]s/, product],
    [/e o total/, ([a, b]) => is(a.div(a.add(b)))],
    [/razão/, quotient],
  ],
  "multiplying-dividing": [
    [/^Quant[oa]s|multiplic/, ([piece, all]) => is(all.div(piece))],
    [/ ÷ |igualmente|[Qq]uant[oa]s/, quotient],
    [/ × |Quanto|Que fração|pulos/, product],
  ],
};

function rightPads(question) {
  const [, reading] = READINGS[question.skill].find(([pattern]) => pattern.test(question.prompt));
  const isRight = reading(numbersIn(question.prompt).map(worthOf), question);
  return [0, 1, 2].filter((pad) => isRight(question.options[pad]));
}

/** A chain such as "1/2 + 1/3 = 5/6 < 1". */
function isTrue(statement) {
  const parts = statement.split(/ ([=<>]) /);
  const total = (side) =>
    side
      .split(" + ")
      .map(value)
      .reduce((a, b) => a.add(b));
  const sides = parts.map((part, index) => (index % 2 === 1 ? part : total(part)));
  return sides.every((sign, index) => index % 2 === 0 || holds(sides[index - 1], sign, sides[index + 1]));
}

function statementsOf({ hint, feedback, picture: { fractions, signs } }) {
  const chains = [hint, ...feedback].join(" ").match(new RegExp(`${NUMBER}(?: [-+−×÷=<>] ${NUMBER})+`, "g")) ?? [];
  const pictured = fractions.map(({ numerator, denominator }, i) => `${numerator}/${denominator} ${signs[i] ?? ""}`);
  return [...chains, pictured.join(" ").trim()];
}

function faultOf(question) {
  const { options, answer, misconceptions, feedback, picture } = question;
  if (rightPads(question).join() !== String(answer)) return "the key";
  const worths = options.map((option) => (isNumber(option) ? value(option).toFraction() : option));
  if (new Set(worths).size < 3) return "equal options";
  if (!statementsOf(question).every(isTrue)) return "a false statement";
  if (picture.shape === "area" && !is(drawn(picture.fractions[0]).mul(drawn(picture.fractions[1])))(options[answer]))
    return "the picture";
  if (misconceptions.some((id, pad) => (pad === answer ? id !== null : !MISCONCEPTIONS[id] || !feedback[pad])))
    return "a misconception";
  const labels = picture.labels ?? [];
  return labels.some((label, i) => label && !is(drawn(picture.fractions[i]))(label)) ? "the picture" : null;
}

describe.each(skills)("questions on %s", (skill) => {
  const lists = sheetsOf(skill, 120, someSeeds(6));
  const questions = lists.flat();

  test("have one right option, worked out independently, and say nothing false", () => {
    expect(questions.length).toBeGreaterThan(4000);
    const faulty = questions.find(faultOf);
    expect(faulty && { fault: faultOf(faulty), ...faulty }).toBeUndefined();
  });

  test("are within the limits of a game", () => {
    for (const list of lists) expect(createGame({ questions: list }).questions).toHaveLength(120);
  });

  test("spread the right option evenly, and ask every kind at each of its levels", () => {
    for (const pad of [0, 1, 2])
      expect(questions.filter(({ answer }) => answer === pad).length / questions.length).toBeCloseTo(1 / 3, 2);
    const offered = Object.entries(kinds[skill]).flatMap(([kind, { levels }]) => levels.map((level) => kind + level));
    expect(new Set(questions.map(({ kind, level }) => kind + level))).toEqual(new Set(offered));
  });

  test("cannot be mastered by always taking the smallest, the middle or the largest option", () => {
    const numeric = questions.filter(({ options }) => isNumber(options[0]));
    const places = numeric.map(
      ({ options, answer }) => options.filter((option) => value(option).lt(value(options[answer]))).length,
    );
    for (const place of [0, 1, 2])
      expect(places.filter((found) => found === place).length / places.length).toBeLessThan(0.6);
  });
});

test.each([
  ["the key", (question) => ({ ...question, answer: (question.answer + 1) % 3 })],
  [
    "equal options",
    (question) => ({
      ...question,
      options: question.options.map((text, pad) => (pad === question.answer ? text : `${pad + 1}/${7 * (pad + 1)}0`)),
    }),
  ],
  ["a false statement", (question) => ({ ...question, hint: "Veja: 1/2 + 1/3 = 2/5." })],
  ["the picture", (question) => ({ ...question, picture: { ...question.picture, labels: ["7,5"] } })],
])("the check notices a fault in %s", (fault, spoil) => {
  const questions = generateQuestions({ skill: "adding-subtracting", count: 9 });
  expect(questions.map((question) => faultOf(spoil(question)))).toEqual(Array(9).fill(fault));
});

test("every misconception is used", () => {
  const used = skills
    .flatMap((skill) => generateQuestions({ skill, count: 300 }))
    .flatMap((question) => question.misconceptions);
  expect(new Set(used)).toEqual(new Set([null, ...Object.keys(MISCONCEPTIONS)]));
});

test("a seed always gives the same questions, and a list climbs unless its level is given", () => {
  const list = (options) => generateQuestions({ skill: "decimals", count: 6, ...options });
  expect(list({ seed: 5 })).toEqual(list({ seed: 5 }));
  expect(list({ seed: 5 })).not.toEqual(list({ seed: 6 }));
  expect(list().map(({ level }) => level)).toEqual([1, 1, 2, 2, 3, 3]);
  expect(list({ level: 2 }).map(({ level }) => level)).toEqual([2, 2, 2, 2, 2, 2]);
});

test.each([
  ["options.skill", { skill: "juggling", count: 1 }],
  ["options.count", { skill: "decimals", count: 100_001 }],
  ["options.year", { skill: "decimals", count: 1, year: 5 }],
  ["options.year", { skill: "decimals", count: 1, year: 6, rules: 1 }],
  ["options.level", { skill: "decimals", count: 1, level: 4 }],
])("a bad %s is named in the error", (field, options) => {
  expect(() => generateQuestions(options)).toThrow(expect.objectContaining({ field }));
});

test("a program that takes a sheet of each of `SKILLS` under rules 1 still runs", () => {
  const codes = SKILLS.map((skill) => generateQuestions({ skill, count: 1, rules: 1 })[0].code?.slice(0, 4));
  expect(codes).toEqual([...Array(9).fill(undefined), "EF02", "EF07"]);
});
