import { storedSamples, stubStorage } from "@core/shell/store-contract";
import { MAX_REPLAY_STEPS } from "@core/snake";
import { createAutopilot, createPerfectPlayer } from "@core/snake/bots";
import { beforeEach, expect, test, vi } from "vitest";
import { Saves } from "../saves.ts";
import { nextPlan, ownRacePlan, practicePlan, racePlan, smallBoardPlan } from "../shows/plan.ts";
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
    saves,
    runs,
    play: (plan) => new Progress(saves, runs, plan),
    start: (options = CLASSIC) => new Progress(saves, runs, { options }),
    reopen: (id) => Progress.reopen(saves, runs, runs.find(id)),
  };
}

function playUntil(progress, isDone, autopilot = createAutopilot()) {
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

test("a race reopens with the run that it was against, and playing again races that run again", () => {
  const other = crash(eat(newTab().start(), 30));
  const race = eat(newTab().play(racePlan({ options: CLASSIC, turns: other.turns, name: "Ana" })), 10);
  race.save();
  const { pacer, plan } = newTab().reopen(race.id);
  expect([pacer.run.name, pacer.final]).toEqual(["Ana", other.state]);
  expect(nextPlan(undefined, plan)).toMatchObject({ options: CLASSIC, race: { turns: other.turns } });
});

test.each([1, 3])("a practice of stage %i sets no record, even once reopened, and is nobody's best", (stage) => {
  const tab = newTab();
  const practice = eat(tab.play(practicePlan({ seed: 4, stage })), 10);
  practice.save();
  expect(crash(tab.reopen(practice.id)).isRecord).toBe(false);
  const journey = { mode: "journey", difficulty: "normal" };
  expect([tab.saves.bestOf("journey", "normal"), tab.runs.bestLike(journey)]).toEqual([undefined, undefined]);
});

test("the small board has its own record, and its best run is the quickest to fill it", () => {
  const tab = newTab();
  const { options } = smallBoardPlan("easy");
  const isOver = ({ status }) => status !== "playing";
  const wins = [1, 2, 3, 4].map((seed) => playUntil(tab.start({ ...options, seed }), isOver, createPerfectPlayer()));
  expect(wins.map(({ state }) => [state.cause, state.score])).toEqual(Array(4).fill(["board-full", 950]));
  expect([tab.saves.bestFor(wins[0].state).score, tab.saves.bestOf("classic", "easy")]).toEqual([950, undefined]);
  const best = tab.runs.bestLike({ mode: "classic", difficulty: "easy", variant: "small" });
  expect(tab.play(ownRacePlan(best)).pacer.final.timeMs).toBe(Math.min(...wins.map(({ state }) => state.timeMs)));
});

test("a daily run of the first release gets its day from its ticket, and one that skipped stages becomes a practice", () => {
  const [run] = storedSamples("snake", RUNS.key).find(({ version }) => version === 1).data;
  const daily = { ...run, ticket: { ...run.ticket, board: { ...run.board, day: "2026-12-26" } } };
  const skipping = { ...run, replays: replaysOf({ startStage: 7 }, ["left"]) };
  stubStorage({ [RUNS.key]: { version: 1, data: [daily, skipping] } });
  expect(newTab().runs.all()).toMatchObject([
    { day: "2026-12-26", variant: undefined },
    { day: undefined, variant: "practice" },
  ]);
});

test("the sample runs come to their scores, and a ticket is said to have run out once it has", () => {
  const samples = storedSamples("snake", RUNS.key);
  for (const stored of samples) {
    stubStorage({ [RUNS.key]: stored });
    for (const { id, score, isOver } of stored.data) {
      const { state } = newTab().reopen(id);
      expect([state.score, state.status !== "playing"]).toEqual([score, isOver]);
    }
  }
  const [sample] = samples;
  stubStorage({ [RUNS.key]: sample });
  const [{ id, ticket }] = sample.data;
  const now = vi.spyOn(Date, "now").mockReturnValue(ticket.expiresAt - 1);
  expect(keepingText(en, newTab().reopen(id))).toContain("can be ranked until");
  now.mockReturnValue(ticket.expiresAt);
  expect(keepingText(en, newTab().reopen(id))).toContain("run out");
  now.mockRestore();
});
