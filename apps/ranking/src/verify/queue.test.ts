import { verifyReplay } from "@core/snake";
import { expect, test } from "vitest";
import { circlingRun, finishedRun } from "../testing/runs.ts";
import { SLICE_STEPS } from "./check-run.ts";
import { VerificationQueue } from "./queue.ts";

const LONG = circlingRun(1, 10 * SLICE_STEPS);
const SHORT = finishedRun({ mode: "classic", difficulty: "hard", seed: 1 }, 50);

const sent = (replay) => ({
  ticket: replay.options,
  ticketAgeMs: 1e9,
  replay: JSON.stringify(replay),
  steps: replay.steps,
});

/** Each run's label and outcome, in the order in which they are settled. */
function watched(queue = new VerificationQueue()) {
  const [settled, all] = [[], []];
  const add = (label, replay, address) => {
    const outcome = queue.verify(sent(replay), address).then(
      () => "ranked",
      ({ code }) => code,
    );
    all.push(outcome.then((how) => settled.push(`${label} ${how}`)));
  };
  return { add, settled: () => Promise.all(all).then(() => settled) };
}

test("a run that is played in slices comes out as it does in one go", async () => {
  const replay = finishedRun({ mode: "classic", difficulty: "easy", seed: 3 }, SLICE_STEPS + 100);
  expect(replay.steps).toBeGreaterThan(SLICE_STEPS);
  const { score, stage, steps, durationMs } = verifyReplay(replay);
  expect(await new VerificationQueue().verify(sent(replay), "a")).toEqual({ score, stage, steps, durationMs });
});

test.each(["school", "elsewhere"])("a school's short runs overtake a long one from %s that has begun", async (from) => {
  const { add, settled } = watched();
  add("long", circlingRun(1, 30 * SLICE_STEPS), from);
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  for (let pupil = 0; pupil < 40; pupil++) add("short", SHORT, "school");
  expect(await settled()).toEqual([...Array(40).fill("short ranked"), "long unfinished"]);
});

test("addresses get equal time, so a long run is not starved by another address's many shorter ones", async () => {
  const { add, settled } = watched();
  const shorter = circlingRun(1, 2 * SLICE_STEPS);
  for (let count = 0; count < 20; count++) add("flood", shorter, "elsewhere");
  add("long", LONG, "home");
  expect((await settled()).indexOf("long unfinished")).toBe(5);
});

test.each(["school", "elsewhere"])("a queue that %s has filled gives up its long runs for short ones", async (from) => {
  const { add, settled } = watched(new VerificationQueue(3.1 * LONG.steps));
  for (let count = 0; count < 5; count++) add("long", LONG, from);
  for (let pupil = 0; pupil < 40; pupil++) add("short", SHORT, "school");
  expect(await settled()).toEqual([
    ...Array(3).fill("long busy"),
    ...Array(40).fill("short ranked"),
    ...Array(2).fill("long unfinished"),
  ]);
});

test("a replay that understates its length is charged for its text", async () => {
  const queue = new VerificationQueue(LONG.turns.length);
  await expect(queue.verify(sent({ ...LONG, steps: 1 }), "a")).rejects.toMatchObject({ code: "busy", waitSeconds: 10 });
});
