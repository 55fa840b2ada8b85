import { advance } from "@core/fractions";
import { createReport } from "@core/fractions/report";
import { samplesOf } from "@core/tooling/contract/samples";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnostic, learner, played } from "../gradebook/simulated-class.ts";
import { gameOf } from "../lessons/lesson.ts";
import { lessonOfPlan } from "../lessons/plan.ts";
import { fromBase64, Reader, UnreadableBytes } from "./bytes.ts";
import { decodeHandIn, encodeHandIn, MAX_CODE_LENGTH } from "./code.ts";
import { MAX_ATTEMPTS, playOf } from "./hand-in.ts";
import { packPlay, unpackPlay } from "./packed-play.ts";
import { reportOf } from "./replay.ts";

const PRACTICE = { title: "", lives: null, rules: 2, practice: { count: 20 } };
const OWN = {
  title: "",
  lives: 3,
  rules: 1,
  questions: ["c", "", "c", "", "c"].map((third) => ({ prompt: "?", options: ["a", "b", third], answer: 1, hint: "" })),
};
const handInOf = (state, name = "Ana Júlia") => ({
  lesson: 0xffff_fffe,
  name,
  startedAt: 1_800_000_000,
  play: playOf(state),
});
const HAND_IN = handInOf(played(PRACTICE, 7, learner(1, 50)));
const CODE = encodeHandIn(HAND_IN);

test("the teacher works out just the report that the pupil sees, of a whole game or of part of one", () => {
  const plans = fc.constantFrom(PRACTICE, OWN, diagnostic("A"), { ...PRACTICE, rules: 1, lives: 5 });
  fc.assert(
    fc.property(plans, fc.nat(0xffff_ffff), fc.nat(100), fc.nat(70), (plan, seed, percent, attempts) => {
      const state = played(lessonOfPlan(plan), seed, learner(seed, percent), attempts);
      const { handIn } = decodeHandIn(encodeHandIn(handInOf(state)));
      expect(handIn).toEqual(handInOf(state));
      expect(reportOf(plan, handIn.play)).toEqual(createReport(state));
    }),
    { seed: 17, numRuns: 40 },
  );
});

test("a game that ended in the sea is handed in as over, with its answers", () => {
  const state = played(OWN, 1, learner(1, 100), 2);
  while (state.status === "playing") advance(state, { right: true });
  expect([state.cause, playOf(state).isOver]).toEqual(["fell", true]);
  expect(reportOf(OWN, playOf(state))).toEqual(createReport(state));
});

test("20 questions take under 200 characters, with the longest name, both wrong pads each time, and minutes on each", () => {
  const name = "Maria Conceição dos Santos Nascimento de Araújo Magalhães Sá";
  const play = { seed: 0xffff_ffff, isOver: true, picks: Array(60).fill(2), seconds: Array(20).fill(600) };
  expect(name).toHaveLength(60);
  expect(encodeHandIn({ ...HAND_IN, name, play }).length).toBeLessThan(200);
  expect(CODE.length).toBeLessThan(90);
});

test("the longest game has a code, however long a key was held down", () => {
  const answers = Array.from({ length: 6000 }, (_, index) => ({
    questionIndex: Math.floor(index / 10),
    pick: 0,
    tick: 9e4 * index,
  }));
  const handIn = handInOf({ ...gameOf(PRACTICE), answers }, "名".repeat(60));
  expect(handIn.play.picks).toHaveLength(MAX_ATTEMPTS);
  expect(encodeHandIn(handIn).length).toBeLessThan(MAX_CODE_LENGTH);
  expect(decodeHandIn(encodeHandIn(handIn))).toEqual({ handIn });
});

test("a code cut anywhere is called cut, and says whose it is once her name is whole", () => {
  for (let length = "ILHA1-".length; length < CODE.length; length++)
    expect(decodeHandIn(CODE.slice(0, length))).toEqual({
      problem: "cut",
      name: length < 22 ? undefined : "Ana Júlia",
    });
});

test("a code changed anywhere is refused, and never misread", () => {
  const changes = fc.tuple(fc.noBias(fc.nat(CODE.length - 1)), fc.stringMatching(/^[\w+/ ]{0,2}$/));
  fc.assert(
    fc.property(changes, ([at, text]) => {
      const reading = decodeHandIn(CODE.slice(0, at) + text + CODE.slice(at + 1));
      if (!reading.problem) expect(reading.handIn).toEqual(HAND_IN);
    }),
    { seed: 17, numRuns: 1500 },
  );
  expect(decodeHandIn(CODE.replace("ILHA1", "ILHA2"))).toEqual({ problem: "newer" });
  expect(decodeHandIn(encodeHandIn({ ...HAND_IN, name: " \u200b" }))).toEqual({ problem: "changed" });
});

test("changed choices under a sound checksum are refused, or give a report", () => {
  const [{ data }] = samplesOf("fractions", "gradebook");
  const games = data.classes[0].lessons.flatMap(({ plan, results }) =>
    results.map((result) => [plan, fromBase64(result[3])]),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...games), fc.noBias(fc.nat()), fc.noBias(fc.nat(255)), ([plan, bytes], at, byte) => {
      try {
        const play = unpackPlay(new Reader(bytes.with(at % bytes.length, byte)));
        expect(unpackPlay(new Reader(Uint8Array.from(packPlay(play))))).toEqual(play);
        outcomes.add(reportOf(plan, play) ? "report" : "unplayable");
      } catch (error) {
        if (!(error instanceof UnreadableBytes)) throw error;
        outcomes.add("unreadable");
      }
    }),
    { seed: 17, numRuns: 500 },
  );
  expect([...outcomes].sort()).toEqual(["report", "unplayable", "unreadable"]);
});

test("a code of version 1 reads as it did when it was written", () => {
  expect(decodeHandIn("ILHA1-GQpBbmEgSsO6bGlhoR/81JDNBgFGAgECAgSGW2qB").handIn).toEqual({
    name: "Ana Júlia",
    lesson: 4001,
    startedAt: 1_772_366_460,
    play: { seed: 70, isOver: true, picks: [1, 0], seconds: [2, 4] },
  });
});
