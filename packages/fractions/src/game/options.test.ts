import { expect, test } from "vitest";
import { createGame, InputError } from "../index.ts";

const question = { prompt: "Metade de 8?", options: ["2", "4", "6"], answer: 1, hint: "" };
const asking = (change) => ({ questions: [question, { ...question, ...change }] });
const picture = (numerator, denominator, signs = []) => ({
  picture: { shape: "pie", fractions: [{ numerator, denominator }], signs },
});

test("with no options, a game has three lives and five questions", () => {
  expect(createGame()).toMatchObject({ rules: 2, status: "playing", lives: 3, score: 0, questions: { length: 5 } });
});

test("a caller's questions are copied, with their skill and feedback", () => {
  const mine = { ...structuredClone(question), skill: "half", feedback: ["Pouco.", "", "Muito."] };
  const state = createGame({ questions: [mine] });
  expect(state.questions).toEqual([mine]);
  mine.options[1] = "changed";
  expect(state.questions[0].options[1]).toBe("4");
});

test("questions may be as many and as long as the limits", () => {
  const longest = { ...question, prompt: "p".repeat(200), hint: "h".repeat(200), options: ["o".repeat(24), "b", "c"] };
  expect(createGame({ questions: Array(500).fill(longest) }).questions).toHaveLength(500);
});

test.each([
  ["options", null],
  ["options.lives", { lives: 0 }],
  ["options.lives", { lives: 100 }],
  ["options.lives", { lives: Number.POSITIVE_INFINITY }],
  ["options.questions", { questions: [] }],
  ["options.questions", { questions: Array(501).fill(question) }],
  ["options.questions[1].prompt", asking({ prompt: "  " })],
  ["options.questions[1].prompt", asking({ prompt: "p".repeat(201) })],
  ["options.questions[1].options", asking({ options: ["2", "4"] })],
  ["options.questions[1].options", asking({ options: ["2", "4", "6", "8"] })],
  ["options.questions[1].options", asking({ options: ["4 ", "4", "6"] })],
  ["options.questions[1].options[2]", asking({ options: ["2", "4", "6".repeat(25)] })],
  ["options.questions[1].answer", asking({ answer: 3 })],
  ["options.questions[1].hint", asking({ hint: undefined })],
  ["options.questions[1].feedback", asking({ feedback: ["Só um."] })],
  ["options.questions[1].picture.fractions[0].denominator", asking(picture(0, 0))],
  ["options.questions[1].picture.fractions", asking(picture(9, 2))],
  ["options.questions[1].picture.fractions", asking(picture(1, 25))],
  ["options.questions[1].figure.objects", asking({ figure: { ...picture(1, 3).picture, shape: "set", objects: 10 } })],
  ["options.questions[1].figure.joined", asking({ figure: { ...picture(3, 4).picture, joined: 2 } })],
  ["options.questions[1].figure.fractions", asking({ figure: { ...picture(3, 4).picture, shape: "area" } })],
  ["options.questions[1].picture.labels", asking({ picture: { ...picture(1, 2).picture, labels: ["0,5", ""] } })],
  ["options.questions[1].picture.fractions", asking({ picture: { ...picture(7, 8).picture, shape: "shares" } })],
  ["options.practice", { practice: {}, questions: [question] }],
  ["options.practice.skills", { practice: { skills: [] } }],
  ["options.practice.skills", { practice: { skills: ["decimals", "decimals"] } }],
  ["options.practice.skills[0]", { practice: { skills: ["juggling"] } }],
  ["options.practice.count", { practice: { count: 501 } }],
  ["options.practice.level", { practice: { level: 0 } }],
  ["options.questions[1].picture.signs", asking(picture(1, 2, ["="]))],
])("a bad %s is named in the error (%#)", (field, options) => {
  expect(() => createGame(options)).toThrow(InputError);
  expect(() => createGame(options)).toThrow(expect.objectContaining({ field }));
});
