import { storedSamples, stubStorage } from "@core/shell/store-contract";
import { MAX_REPLAY_STEPS } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { beforeEach, expect, test, vi } from "vitest";
import { Saves } from "../saves.ts";
import { keepingText } from "../shows/run-remarks.ts";
import { en } from "../words/en.ts";
import { RUNS, recordingOf, replaysOf } from "./format.ts";
import { KeptRuns } from "./kept-runs.ts";
import { Progress } from "./progress.ts";

const CLASSIC = { mode: "classic", seed: 4 };

beforeEach(() => void stubStorage({}));

function newTab() {
  const [saves, runs] = [new Saves(), new KeptRuns(vi.fn())];
  return {
    runs,
    start: (options = CLASSIC) => new Progress(saves, runs, { options }),
    reopen: (id) => Progress.reopen(saves, runs, runs.find(id)),
  };
}

function playUntil(progress, isDone) {
  const autopilot = createAutopilot();
  while (!isDone(progress.state)) progress.step(autopilot(progress.state));
  return progress;
}

const eat = (progress, points) => playUntil(progress, ({ score }) => score >= points);

function crash(progress) {
  while (progress.state.status === "playing") progress.step(undefined);
  return progress;
}

test.each(["journey", "classic", "levels", "versus"])(
  "a %s run reopens as it was, with a turn that was waiting",
  (mode) => {
    const run = eat(newTab().start({ mode, seed: 4 }), 20);
    run.queue.push("left", { heading: "up", pendingTurn: null });
    run.save();
    const again = newTab().reopen(run.id);
    expect([again.state, again.turns, again.queue.waiting]).toEqual([run.state, run.turns, ["left"]]);
  },
);

test("a browser that crashes costs a run under fifty steps", () => {
  const run = playUntil(newTab().start(), ({ steps }) => steps === 150);
  expect(newTab().reopen(run.id).state.steps).toBe(101);
});

test("a tab that missed another's going on with a run cannot write over it", () => {
  const run = eat(newTab().start(), 10);
  run.save();
  const taken = crash(newTab().reopen(run.id));
  run.save();
  expect([run.isStale, taken.isStale, newTab().reopen(run.id).state]).toEqual([true, false, taken.state]);
});

test("a record is judged against every tab, and not against the run's own pause", () => {
  const [high, low, equal] = [newTab().start(), newTab().start(), newTab().start()];
  eat(low, 10).save();
  eat(high, 60).save();
  crash(newTab().reopen(high.id));
  expect(newTab().reopen(high.id).isRecord).toBe(true);
  expect(crash(low).isRecord).toBe(false);
  expect(crash(eat(equal, 60))).toMatchObject({
    isRecord: false,
    state: { score: newTab().reopen(high.id).state.score },
  });
});

test("unfinished runs all stay, and of finished ones the last ten and the best", () => {
  const tab = newTab();
  const paused = Array.from({ length: 12 }, () => playUntil(tab.start(), ({ steps }) => steps === 1));
  const best = crash(eat(tab.start(), 30));
  const others = Array.from({ length: 12 }, () => crash(tab.start()));
  expect(tab.runs.all().map(({ id }) => id)).toEqual(
    [...paused, best, ...others.slice(2)].map(({ id }) => id).reverse(),
  );
});

test("a run is kept whole as it grows, even past the length of a replay", () => {
  const turns = Array.from({ length: MAX_REPLAY_STEPS + 2 }, (_, index) => ["left", "up"][index % 7]);
  let replays = [];
  for (const length of [999, 1000, 1001, 2500, turns.length]) {
    replays = replaysOf(CLASSIC, turns.slice(0, length), replays);
    expect(recordingOf({ replays }).turns.join()).toBe(turns.slice(0, length).join());
  }
});

test("the sample runs come to their scores, and a ticket is said to have run out once it has", () => {
  const [sample] = storedSamples("snake", RUNS.key);
  stubStorage({ [RUNS.key]: sample });
  for (const { id, score, isOver } of sample.data) {
    const { state } = newTab().reopen(id);
    expect([state.score, state.status !== "playing"]).toEqual([score, isOver]);
  }
  const [{ id, ticket }] = sample.data;
  const now = vi.spyOn(Date, "now").mockReturnValue(ticket.expiresAt - 1);
  expect(keepingText(en, newTab().reopen(id))).toContain("can be ranked until");
  now.mockReturnValue(ticket.expiresAt);
  expect(keepingText(en, newTab().reopen(id))).toContain("run out");
  now.mockRestore();
});
