import { isTooNew } from "@core/kit";
import { expect, test } from "vitest";
import { createGame, parseProgress, progressOf } from "../index.ts";
import { play, reply, sample } from "../playtest.ts";

const stored = sample("progress");

test("practice that starts from stored progress goes on as a restart would", () => {
  const state = createGame({ seed: 3, practice: { count: 4 } });
  for (const off of [0, 0, 0, 1, 0]) reply(state, off);
  const progress = parseProgress(JSON.parse(JSON.stringify(progressOf(state))));
  expect(progress.reviews).toHaveLength(1);
  const resumed = createGame({ seed: 3, practice: { count: 4, progress } });
  expect(resumed).toEqual({ ...play(state, { restart: true }), events: [] });
});

test("progress of version 1 opens whole, and sets the level and the review", () => {
  expect(parseProgress(stored)).toEqual(stored);
  const [{ skill, kind }] = stored.reviews;
  const state = createGame({ practice: { skills: ["decimals", skill], progress: stored } });
  const { questions } = reply(reply(state));
  expect(questions.map((question) => question.kind)).toContain(kind);
  expect(questions.find((question) => question.skill === "decimals").level).toBe(2);
});

test("a skill that is not practised keeps its progress, and a new one starts at the level given", () => {
  const state = createGame({ practice: { skills: ["comparing"], level: 3, progress: stored } });
  expect(progressOf(reply(state), stored)).toEqual({
    ...stored,
    asked: stored.asked + 2,
    rungs: { ...stored.rungs, comparing: 10 },
  });
  expect(progressOf(reply(createGame()), stored)).toEqual(stored);
});

test("a review of a kind that these rules do not have is passed over", () => {
  const progress = { ...stored, reviews: [{ skill: "decimals", kind: "x", due: 0 }] };
  expect(createGame({ practice: { progress } }).practice.reviews).toEqual([]);
});

test.each([
  ["progress.version", { version: undefined }],
  ["progress.rungs.decimals", { rungs: { decimals: 12 } }],
  ["progress.reviews", { reviews: [...stored.reviews, ...stored.reviews] }],
  ["progress.reviews[0].skill", { rungs: {} }],
])("a damaged %s is named in the error", (field, damage) => {
  const progress = { ...stored, ...damage };
  expect(() => parseProgress(progress)).toThrow(expect.objectContaining({ field }));
  expect(() => createGame({ practice: { progress } })).toThrow(
    expect.objectContaining({ field: `options.practice.${field}` }),
  );
});

test("progress from a later release is told from damaged progress", () => {
  const later = { ...stored, version: progressOf(createGame()).version + 1, stars: 3 };
  expect(() => parseProgress(later)).toThrow(expect.toSatisfy(isTooNew));
});
