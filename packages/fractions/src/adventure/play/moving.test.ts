import { expect, test } from "vitest";
import { createGame, layoutOf, platformsOf } from "../index.ts";
import { levelOf, play } from "../playtest.ts";
import { putDuck } from "./moving.ts";

/** A game with the duck standing in a column of a run, at the height of its entry. */
function on(run, column = 0) {
  const state = createGame({ level: levelOf({ run }, { task: "dig-unit" }) });
  const left = layoutOf(state).places[1].x;
  putDuck(state, { x: left + 40 * column + 20, y: 0 });
  return Object.assign(state, { left });
}

/** The greatest height that the feet reach. */
function peak(state, presses) {
  const heights = presses.flatMap(([input, ticks]) =>
    Array.from({ length: ticks }, () => {
      play(state, input);
      return -(state.duck.y + state.duck.height);
    }),
  );
  return Math.round(Math.max(...heights));
}

const FLAT = ["#".repeat(30)];
const JUMP = { jump: true };

test("a jump is higher the longer it is held, and one flap adds to it", () => {
  expect(
    peak(on(FLAT), [
      [JUMP, 1],
      [{}, 40],
    ]),
  ).toBe(43);
  expect(peak(on(FLAT), [[JUMP, 60]])).toBe(125);
  expect(
    peak(on(FLAT), [
      [JUMP, 19],
      [{}, 1],
      [JUMP, 15],
      [{}, 1],
      [JUMP, 40],
    ]),
  ).toBe(195);
});

test("a held button jumps once, and a press just before landing is the next jump and not a flap", () => {
  expect(play(on(FLAT), JUMP, 200)).toEqual(["jumped", "landed"]);
  const state = on(FLAT);
  expect([...play(state, JUMP, 36), ...play(state), ...play(state, JUMP, 10)]).toEqual(["jumped", "landed", "jumped"]);
});

test("the duck takes a sixth of a second to reach full speed, and stops within a quarter of a tile", () => {
  const state = on(FLAT);
  play(state, { right: true }, 9);
  expect(state.duck.vx).toBe(270);
  play(state, { right: true }, 9);
  const { x } = state.duck;
  play(state, {}, 20);
  expect(state.duck.x - x).toBe(10);
});

test("a fall costs half a second, and is no attempt", () => {
  const state = on(["######......###"]);
  const events = play(state, { right: true }, 75).concat(play(state, {}, 30));
  expect(events).toEqual(["fell", "respawned"]);
  expect([state.duck.x + 18 - state.left, state.duck.grounded]).toEqual([180, true]);
  expect(state.challenges[0].rounds).toEqual([{ answers: [], ticks: 0 }]);
});

test.each([
  ["sideways", ["#MM----#"]],
  ["up and down", [".|......", ".|......", "#MM....#"]],
])("a platform that moves %s carries the duck", (_, run) => {
  const state = on(run, 2);
  for (let tick = 0; tick < 300; tick++) {
    play(state);
    const [mover] = platformsOf(state).movers;
    expect([state.duck.x - mover.x, state.duck.y + 44 - mover.y]).toEqual([42, 0]);
  }
});

test("a crumbling platform gives way and comes back", () => {
  const state = on(["#..~~..#"], 3);
  expect(play(state, {}, 40)).toEqual(["crumbled"]);
  expect(play(state, {}, 30)).toContain("fell");
  play(state, {}, 100);
  expect(platformsOf(state).wear).toEqual([0]);
});

test("a spring throws the duck seven tiles up, a belt carries it, and an updraft lifts it", () => {
  expect(peak(on(["..^..", "#####"], 2), [[{}, 50]])).toBe(281);
  const belted = on(["#<<<<<<#"], 6);
  play(belted, {}, 60);
  expect(belted.duck.x + 18 - belted.left).toBe(260 - 120);
  expect(peak(on([...Array(6).fill("..!.."), "#####"], 2), [[{}, 90]])).toBeGreaterThan(240);
});

test("a duckling is found once", () => {
  const state = on(["...d....", "########"]);
  expect(play(state, { right: true }, 50)).toEqual(["found-duckling"]);
  expect([state.foundDuckling, state.stars]).toEqual([true, 0]);
});
