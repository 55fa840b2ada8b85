import { createGame, step } from "@core/snake";
import { createAutopilot, createPerfectPlayer } from "@core/snake/bots";
import { describe, expect, test } from "vitest";
import { SMALL_BOARD } from "../small-board.ts";
import { en } from "../words/en.ts";
import { leadText, whereabouts } from "../words/race-text.ts";
import { Pacer } from "./pacer.ts";
import { sightingOf } from "./sighting.ts";
import { standingOf } from "./standing.ts";

/** A run and every state of it. After `steps`, the snake goes straight on until it crashes. */
function record(options, steps, player = createAutopilot()) {
  const [states, turns] = [[createGame(options)], []];
  for (let [state] = states; state.status === "playing"; state = states.at(-1)) {
    turns.push(state.steps < steps ? player(state) : undefined);
    states.push(step(state, { turn: turns.at(-1) }));
  }
  return { options, turns, states, final: states.at(-1) };
}

/** Goes round a square of four cells, and so never eats. */
const circling = ({ steps }) => ["left", "down", "right", "up"][steps % 4];
const still = (state) => ({ previous: state, state, progress: 1 });
const firstRun = (mode, steps, has) => {
  for (let seed = 0; ; seed++) {
    const run = record({ mode, seed }, steps);
    if (run.states.some(has)) return run;
  }
};
const slowed = firstRun("classic", 200, ({ snake, steps }) => snake.slowMs > 0 && steps < 120);
const climb = firstRun("journey", 150, ({ stage }) => stage === 4);

describe("alignment by game time", () => {
  test("at the time of each of its steps, the pacer is in exactly the state that it was in", () => {
    for (const run of [slowed, climb]) {
      const pacer = new Pacer(run);
      for (const state of run.states) expect(pacer.stateAt(state.timeMs)).toEqual(state);
    }
  });

  test("a pacer that took Slow falls behind in steps, and keeps to the player's clock", () => {
    const [own, pacer] = [record(slowed.options, 250, circling), new Pacer(slowed)];
    for (const { timeMs } of own.states)
      expect(pacer.stateAt(timeMs)).toEqual(slowed.states.findLast((state) => state.timeMs <= timeMs));
    const slow = slowed.states.find(({ snake }) => snake.slowMs > 0);
    const stepsIn5s = (run) => run.stateAt(slow.timeMs + 5000).steps - run.stateAt(slow.timeMs).steps;
    expect(stepsIn5s(pacer)).toBeLessThan(0.7 * stepsIn5s(new Pacer(own)));
  });

  test("the player's own Slow does not slow the pacer", () => {
    const pacer = new Pacer(record(slowed.options, 400, circling));
    for (const { timeMs } of slowed.states) expect(pacer.stateAt(timeMs).steps).toBe(Math.floor(timeMs / 130));
  });

  test("between two steps it is that share of the way, and after its end it stays there", () => {
    const pacer = new Pacer(slowed);
    const slow = slowed.states.find(({ snake }) => snake.slowMs > 0);
    expect(pacer.momentAt(slow.timeMs + slow.stepMs / 4)).toEqual({
      previous: slow,
      state: slowed.states[slow.steps + 1],
      progress: 0.25,
    });
    expect(pacer.momentAt(1e9)).toEqual(still(slowed.final));
  });

  test("it can be asked about any time in any order, as a replay's slider does", () => {
    const pacer = new Pacer(climb);
    for (const steps of [120, 3, 119, 118, 0, 60, 44, 43]) {
      expect(pacer.stateAt(climb.states[steps].timeMs + 1)).toEqual(climb.states[steps]);
    }
  });

  test("a recording that stops early, or goes on after the crash, ends where its game does", () => {
    expect(new Pacer({ ...climb, turns: climb.turns.slice(0, 9) }).stateAt(1e9)).toEqual(climb.states[9]);
    expect(new Pacer({ ...climb, turns: [...climb.turns, "left", "up"] }).stateAt(1e9)).toEqual(climb.final);
    expect(new Pacer({ ...climb, turns: [] }).momentAt(500)).toEqual(still(climb.states[0]));
  });
});

describe("where the pacer shows", () => {
  test("a run raced against itself is under the player's snake in every frame, through Slow and portals", () => {
    for (const run of [slowed, climb]) {
      const pacer = new Pacer(run);
      for (const state of run.states.slice(1)) {
        const sighting = sightingOf(pacer, { previous: run.states[state.steps - 1], state, progress: 0.5 });
        expect(sighting).toMatchObject({ snake: state.snake, progress: 0.5, rowsDown: 0 });
      }
    }
  });

  test("a room ahead, it glides out through the portal, and two rooms ahead it is out of sight", () => {
    const pacer = new Pacer(climb);
    const seenAt = (timeMs) => sightingOf(pacer, still({ ...climb.states[0], timeMs }));
    const [second, third] = [2, 3].map((number) => climb.states.find(({ stage }) => stage === number));
    const { before, snake, rowsDown } = seenAt(second.timeMs - 1);
    expect([rowsDown, before.body[0] - snake.body[0]]).toEqual([-24, 16]);
    expect(seenAt(third.timeMs)).toBeUndefined();
  });

  test("on another level it is out of sight, and at another of Classic's speeds it is not", () => {
    const seenFromStart = (run) => {
      const { timeMs } = run.states.find(({ stage }) => stage === 2);
      return sightingOf(new Pacer(run), still({ ...run.states[0], timeMs }));
    };
    expect(seenFromStart(firstRun("levels", 220, ({ stage }) => stage === 2))).toBeUndefined();
    expect(seenFromStart(slowed)).toMatchObject({ rowsDown: 0, state: { stage: 2 } });
  });
});

describe("who is ahead", () => {
  const told = (own, run) => {
    const pacer = new Pacer(run);
    const standing = standingOf(own, pacer);
    return `${leadText(en, standing)}. ${whereabouts(en, own, standing, pacer.final)}`.replaceAll("\u00a0", " ");
  };
  const idle = record(climb.options, 400, circling);

  test("it goes by points at the same game time, and not by the other's final score", () => {
    const apple = climb.states.find(({ score }) => score > 0);
    expect(told(idle.states[apple.steps - 1], climb)).toBe(`Level. To beat ${climb.final.score}`);
    expect(told(idle.states[apple.steps], climb)).toBe(`${apple.score} behind. To beat ${climb.final.score}`);
    expect(told(apple, idle)).toMatch(`${apple.score} ahead.`);
  });

  test("it says which stage the other is on, whether further or not as far", () => {
    const third = climb.states.find(({ stage }) => stage === 3);
    const own = idle.states.find(({ timeMs }) => timeMs >= third.timeMs);
    expect(told(own, climb)).toBe(`${third.score} behind. On Stage 3`);
    expect(told(third, idle)).toBe(`${third.score} ahead. On Stage 1`);
  });

  test("a run that has crashed keeps its points, and can be passed", () => {
    const short = record(climb.options, climb.states.find(({ score }) => score > 0).steps);
    expect(told(idle.states[300], short)).toBe(`${short.final.score} behind. Finished`);
    expect(told(climb.states[149], short)).toBe(`${climb.states[149].score - short.final.score} ahead. Finished`);
  });

  test("a player who crashes while ahead is measured against the whole of the other run", () => {
    const own = { ...climb.states[5], score: 10, status: "lost" };
    expect(standingOf({ ...own, status: "playing" }, new Pacer(climb)).place).toBe("ahead");
    expect(told(own, climb)).toBe(`${climb.final.score - 10} behind. Finished`);
    expect(told(climb.final, climb)).toBe("Level. Finished");
  });

  test("a win beats any points, and the quicker of two wins beats the slower", () => {
    const full = record({ mode: "classic", ...SMALL_BOARD, seed: 1 }, 1e4, createPerfectPlayer());
    const { final } = full;
    expect(final.cause).toBe("board-full");
    expect(told({ ...final, status: "lost", score: 9999 }, full)).toMatch(/^Behind. Won in [\d.]+ s$/);
    expect(told({ ...final, score: 1, timeMs: final.timeMs - 1400 }, full)).toMatch(/^1.4 s ahead/);
    expect(told({ ...final, timeMs: final.timeMs + 7 }, full)).toMatch(/^0.007 s behind/);
    expect(told({ ...final, score: 1 }, slowed)).toBe("Ahead. Finished");
  });
});
