import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { parseState, step } from "@core/fractions";
import { parsePack } from "@core/fractions/packs";
import { upgradeFrom } from "@core/kit";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import fc from "fast-check";
import { expect, test } from "vitest";
import { codeInHash } from "./carriers.ts";
import { CodeError, decodeLesson, encodeLesson, readLesson } from "./code.ts";
import { gameOf } from "./lesson.ts";
import { LESSON_UPGRADES } from "./upgrades.ts";

const fixture = (name) => readFileSync(new URL(`../../../../fixtures/fractions/v1/${name}`, import.meta.url), "utf8");
const LINKS = JSON.parse(fixture("links.json"));
const LESSON = { title: "Frações do 5º B", lives: 3, rules: 1, questions: parsePack(fixture("pack.csv")).questions };
const CODE = codeInHash(LINKS.pack);
const SAMPLES = samplesOf("fractions", "links")
  .flatMap(Object.values)
  .map((link) => codeInHash(link).split("."));
const jsonIn = (data) => JSON.parse(inflateSync(Buffer.from(data, "base64url")));
const codeOf = (text, version = 1) => `${version}.${deflateSync(text).toString("base64url")}`;
const outcomeOf = (code) => {
  try {
    return decodeLesson(code);
  } catch (error) {
    return error;
  }
};

test("links of format 1 open whole", () => {
  expect(decodeLesson(CODE)).toEqual(LESSON);
  expect(decodeLesson(codeInHash(LINKS.practice))).toEqual({
    title: "",
    lives: null,
    rules: 1,
    practice: { skills: ["comparing", "decimals"], count: 20, level: 2 },
  });
});

test("every version has a sample", () => {
  const versions = SAMPLES.map(([version]) => Number(version));
  expect(unsampledVersions(LESSON_UPGRADES, versions)).toEqual([]);
});

test("a lesson under rules 1 gets a code of version 1, with nothing in it that the first release would refuse", () => {
  const [version, data] = encodeLesson({ title: "", lives: 3, practice: {}, rules: 1 }).split(".");
  expect([version, jsonIn(data)]).toEqual(["1", { title: "", lives: 3, practice: {} }]);
});

test("a changed lesson is refused, or plays and can be saved", () => {
  checkMutations({
    samples: SAMPLES.map(([version, data]) => upgradeFrom(Number(version), jsonIn(data), LESSON_UPGRADES)),
    parse: readLesson,
    isRefusal: (error) => error instanceof CodeError || ["ValiError", "InputError"].includes(error.name),
    use: (lesson) => lesson.islands ?? parseState(JSON.parse(JSON.stringify(step(gameOf(lesson, 7))))),
    runs: 600,
  });
});

test("a link may bring the end of its sentence along", () => {
  expect(decodeLesson(`${CODE}).`)).toEqual(LESSON);
});

test("the largest pack fits in a code, however badly it compresses", () => {
  const characters = fc.sample(fc.noBias(fc.integer({ min: 0x4e00, max: 0x9fff })), { seed: 1, numRuns: 50_000 });
  let next = 0;
  const text = (length) => String.fromCharCode(...Array.from({ length }, () => characters[next++ % characters.length]));
  const questions = Array.from({ length: 500 }, () => ({
    prompt: text(200),
    options: [text(24), text(24), text(24)],
    answer: 1,
    hint: text(200),
  }));
  const lesson = { title: text(60), lives: 99, rules: 1, questions };
  expect(decodeLesson(encodeLesson(lesson))).toEqual(lesson);
});

test.each([
  ["versão mais nova", `4${CODE.slice(1)}`],
  ["versão mais nova", codeOf('{"title":"","lives":null,"practice":{"new":1},"rules":99}', 2)],
  ["incompleto", codeOf('{"title":"","lives":null,"practice":{}}', 2)],
  ["mais de 1 MB", `1.${"A".repeat(1_400_000)}`],
  ["mais de 1 MB", codeOf(Buffer.alloc(50_000_000))],
  ["incompleto", ""],
  ["incompleto", codeOf('{"title":"","lives":0,"practice":{}}')],
  ["incompleto", codeOf('{"title":"","lives":null,"practice":{"count":1e9}}')],
  ["incompleto", codeOf('{"title":"","lives":null,"questions":[]}')],
  ["incompleto", codeOf("[".repeat(100_000))],
])("a code that cannot be played says: %s (%#)", (words, code) => {
  expect(() => decodeLesson(code)).toThrow(words);
});

test("a code cut short or changed anywhere is refused, and never misread", () => {
  const changes = fc.tuple(
    fc.noBias(fc.nat(CODE.length - 1)),
    fc.oneof(fc.constant(null), fc.string({ maxLength: 2 })),
  );
  fc.assert(
    fc.property(changes, ([at, text]) => {
      const code = CODE.slice(0, at) + (text === null ? "" : text + CODE.slice(at + 1));
      const outcome = outcomeOf(code);
      if (!(outcome instanceof CodeError)) expect(outcome).toEqual(LESSON);
    }),
    { seed: 8, numRuns: 600 },
  );
});

test("whatever a sound code holds, it either plays or is refused", () => {
  const cell = fc.oneof(fc.string(), fc.constantFrom(0, 1, "x"));
  const payload = fc.record(
    {
      title: fc.oneof(fc.string(), fc.jsonValue()),
      lives: fc.oneof(fc.constant(null), fc.jsonValue()),
      questions: fc.oneof(fc.array(fc.tuple(cell, cell, cell, cell, cell, cell)), fc.jsonValue()),
      practice: fc.oneof(fc.record({ count: fc.jsonValue() }, { requiredKeys: [] }), fc.jsonValue()),
    },
    { requiredKeys: ["title", "lives"] },
  );
  fc.assert(
    fc.property(payload, (value) => {
      const outcome = outcomeOf(codeOf(JSON.stringify(value)));
      if (!(outcome instanceof CodeError)) expect(gameOf(outcome).status).toBe("playing");
    }),
    { seed: 8, numRuns: 600 },
  );
});

test("a question's figure travels with it, in a version that the first release knows to be newer", () => {
  const { questions } = parsePack("pergunta;opcao1;opcao2;correta\nQual? [figura: pizza 3/4];1/4;3/4;B");
  const lesson = { ...LESSON, questions: [{ ...questions[0], options: ["1/4", "3/4", "4/3"] }] };
  expect(decodeLesson(encodeLesson(lesson)).questions[0].figure.shape).toBe("pie");
  expect(decodeLesson(encodeLesson(lesson))).toEqual(lesson);
  expect(encodeLesson(lesson)).not.toMatch(/^1\./);
});
