import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { createGame, generateQuestions } from "./index.ts";
import { RULESETS } from "./rulesets.ts";

// Older rules are pinned by their golden runs.
const { skills, kinds, misconceptions: MISCONCEPTIONS } = RULESETS[createGame().rules].syllabus;

// What follows reads each question as a child does, from its words and its figure, and works it out with fraction.js.
// It shares nothing with the generator.
const NUMBER = String.raw`\d+(?: \d+/\d+|/\d+|,\d+|%)?`;
const UNITS = { minutos: 60, horas: 24, meses: 12, centímetros: 100, gramas: 1000 };

const value = (text) =>
  text.endsWith("%") ? new Fraction(text.slice(0, -1)).div(100) : new Fraction(text.replace(",", "."));
const drawn = ({ numerator, denominator }) => new Fraction(numerator, denominator);
const is = (expected) => (option) => value(option).equals(expected);
const holds = (a, sign, b) => Math.sign(a.compare(b)) === { "<": -1, "=": 0, ">": 1 }[sign];
const beatsAll = (sign, options) => (option) =>
  options.every((other) => other === option || holds(value(option), sign, value(other)));

/** Each gets the numbers of the prompt, in order, and returns the test of a right option. */
const READINGS = [
  [/seta marca|está pintad|parte pintada/, (_, { figure }) => is(drawn(figure.fractions[0]))],
  [/mais perto do 0|é a menor/, (_, { options }) => beatsAll("<", options)],
  [/mais perto do 1|é a maior/, (_, { options }) => beatsAll(">", options)],
  [
    /é maior que/,
    ([half]) =>
      (option) =>
        holds(value(option), ">", half),
  ],
  [
    /é menor que/,
    ([half]) =>
      (option) =>
        holds(value(option), "<", half),
  ],
  [/da menor para a maior/, () => isTrue],
  [/quantos pulos/, ([hop, from, to]) => is(to.sub(from).div(hop))],
  [/fatias.* comeu\?/, ([all, eaten]) => is(eaten.div(all))],
  [/fatias.* sobrou\?/, ([all, eaten]) => is(all.sub(eaten).div(all))],
  [/crianças dividiu/, ([children, pizzas]) => is(pizzas.div(children))],
  [/é igual a|equivalente a/, ([given]) => is(given)],
  [
    /forma mais simples/,
    ([given]) =>
      (option) =>
        option === given.toFraction(),
  ],
  [
    /número falta/,
    (_, { prompt }) =>
      (option) =>
        isTrue(prompt.split("? ")[1].replace("?", option)),
  ],
  [/Com quantas .* ficou/, ([all, share]) => is(all.sub(all.mul(share)))],
  [/tinha antes/, ([part, share]) => is(part.div(share))],
  [/há em \d+\/\d+/, ([share], { prompt }) => is(share.mul(UNITS[prompt.split(" ")[1]]))],
  [/ \+ |ao todo/, ([a, b]) => is(a.add(b))],
  [/ − |de (litro|metro) sobrou/, ([a, b]) => is(a.sub(b))],
  [/falta pintar/, ([done]) => is(done.neg().add(1))],
  [/ ÷ |repartiu/, ([a, b]) => is(a.div(b))],
  [/pedaços de/, ([piece, rope]) => is(rope.div(piece))],
  [/ × |Quanto é \S+ de |deu\?|guardou\?|leu\?|garrafas/, ([a, b]) => is(a.mul(b))],
];

function rightPads(question) {
  const [, reading] = READINGS.find(([pattern]) => pattern.test(question.prompt));
  const isRight = reading((question.prompt.match(new RegExp(NUMBER, "g")) ?? []).map(value), question);
  return [0, 1, 2].filter((pad) => isRight(question.options[pad]));
}

/** A chain such as "1/2 + 1/3 = 5/6 < 1". */
function isTrue(statement) {
  const parts = statement.split(/ ([=<>]) /);
  const sides = parts.map((part, index) => {
    if (index % 2 === 1) return part;
    const [a, sign, b] = part.split(/ ([-+−×÷]) /);
    return sign ? value(a)[{ "+": "add", "-": "sub", "−": "sub", "×": "mul", "÷": "div" }[sign]](value(b)) : value(a);
  });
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
  const worths = options.map((option) => (option.includes("<") ? option : value(option).toFraction()));
  if (new Set(worths).size < 3) return "equal options";
  if (!statementsOf(question).every(isTrue)) return "a false statement";
  if (picture.shape === "area" && !is(drawn(picture.fractions[0]).mul(drawn(picture.fractions[1])))(options[answer]))
    return "the picture";
  if (misconceptions.some((id, pad) => (pad === answer ? id !== null : !MISCONCEPTIONS[id] || !feedback[pad])))
    return "a misconception";
  const words = [question.prompt, ...options, ...feedback].join(" ");
  return /undefined|NaN|Infinity|\d\.\d|\/0\b|-\d|(?<![\d/])1 (partes|espaços|pulos|inteiros|fatias)/.test(words)
    ? "the wording"
    : null;
}

describe.each(skills)("10,000 questions on %s", (skill) => {
  const seeds = [0, 0xffff_ffff, ...fc.sample(fc.noBias(fc.nat(0xffff_ffff)), { seed: 8, numRuns: 18 })];
  const lists = seeds.map((seed) => generateQuestions({ skill, count: 500, seed }));
  const questions = lists.flat();

  test("have one right option, worked out independently, and say nothing false", () => {
    expect(questions).toHaveLength(10_000);
    const faulty = questions.find(faultOf);
    expect(faulty && { fault: faultOf(faulty), ...faulty }).toBeUndefined();
  });

  test("are within the limits of a game", () => {
    for (const list of lists) expect(createGame({ questions: list }).questions).toHaveLength(500);
  });

  test("spread the right option evenly, and ask every kind at each of its levels", () => {
    for (const pad of [0, 1, 2])
      expect(questions.filter(({ answer }) => answer === pad).length / 10_000).toBeCloseTo(1 / 3, 2);
    const offered = Object.entries(kinds[skill]).flatMap(([kind, { levels }]) => levels.map((level) => kind + level));
    expect(new Set(questions.map(({ kind, level }) => kind + level))).toEqual(new Set(offered));
  });

  test("cannot be mastered by always taking the smallest, the middle or the largest option", () => {
    const numeric = questions.filter(({ options }) => !options[0].includes("<"));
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
  ["the wording", (question) => ({ ...question, feedback: ["São 1 partes.", "a", "b"] })],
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
  ["options.level", { skill: "decimals", count: 1, level: 4 }],
])("a bad %s is named in the error", (field, options) => {
  expect(() => generateQuestions(options)).toThrow(expect.objectContaining({ field }));
});
