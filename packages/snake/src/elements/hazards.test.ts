import { describe, expect, test } from "vitest";
import { createGame, lavaRowAt, phaseAt, sawCellAt, step } from "../index.ts";
import { at, circle, play, room } from "../playtest.ts";

const ROW_10 = [2, 3, 4, 5, 6].map((x) => at(x, 10));
const range = (count) => [...Array(count).keys()];

/** Each is deadly at (4,10) on step 3 of the room, and not before. */
const PULSE = { cells: ROW_10, off: 1, warn: 2, on: 1, offset: 0 };
const HAZARDS = {
  laser: { elements: ["lasers"], lasers: [PULSE] },
  turret: { elements: ["turret"], turret: { beams: [PULSE] } },
  blinker: { elements: ["blinkers"], blinkers: [PULSE] },
  saw: { elements: ["saws"], saws: [{ path: [at(1, 10), ...ROW_10], circuit: false, stepsPerCell: 1, offset: 0 }] },
  meteor: { elements: ["meteors"], meteors: { interval: 99, warn: 8 } },
  lava: { elements: ["lava"], lava: { rows: 14, stepsPerRow: 0.01, startsAt: 2.5 } },
};

describe.each(Object.entries(HAZARDS))("a %s", (cause, parts) => {
  function threeStepsFrom(y, length) {
    const state = room(parts, 4, y, "up", length);
    if (cause === "meteor") state.room.meteors = [{ cell: at(3, 10), landsAt: 3 }];
    expect(play(state, "..").filter(({ type }) => type === "cut" || type === "ended")).toEqual([]);
    return step(state);
  }

  test("kills the head", () => {
    expect(threeStepsFrom(13, 4)).toMatchObject({ status: "lost", cause });
  });

  test("cuts the tail from the segment that it hits, down to the head alone", () => {
    const state = threeStepsFrom(12, 4);
    expect(state).toMatchObject({ status: "playing", snake: { body: [at(4, 9)] } });
    expect(state.events).toContainEqual({
      type: "cut",
      side: "player",
      cause,
      cells: [at(4, 10), at(4, 11), at(4, 12)],
    });
  });

  test("misses a tail that has just left", () => {
    expect(threeStepsFrom(11, 2).snake.body).toHaveLength(2);
  });
});

test("a shield is not spent on a cut", () => {
  const state = room(HAZARDS.laser, 4, 12, "up");
  state.snake.shield = true;
  play(state, "...");
  expect(state.snake).toMatchObject({ shield: true, body: { length: 1 } });
});

describe("saws", () => {
  test("run back and forth, or round a circuit", () => {
    const saw = { path: [1, 2, 3], circuit: false, stepsPerCell: 2, offset: 0 };
    expect(range(10).map((time) => sawCellAt(saw, time))).toEqual([1, 1, 2, 2, 3, 3, 2, 2, 1, 1]);
    const circuit = { path: [1, 2, 18, 17], circuit: true, stepsPerCell: 1, offset: 1 };
    expect(range(5).map((time) => sawCellAt(circuit, time))).toEqual([2, 18, 17, 1, 2]);
  });

  test("hit a head that swaps cells with them", () => {
    expect(step(room(HAZARDS.saw, 2, 10, "left", 1))).toMatchObject({ status: "lost", cause: "saw" });
  });
});

describe("beams", () => {
  test("of stage 4 are off for 13 steps, warn for 6 and fire for 5, together", () => {
    const state = createGame({ startStage: 4 });
    for (const laser of state.board.lasers) {
      expect(range(25).map((time) => phaseAt(laser, time).name)).toEqual([
        ...Array(13).fill("off"),
        ...Array(6).fill("warn"),
        ...Array(5).fill("on"),
        "off",
      ]);
    }
    play(state, ".");
    expect(circle(state, 24).map(({ type }) => type)).toEqual(["warned", "warned", "fired", "fired"]);
  });

  test("of the turret fire one at a time, each in its turn", () => {
    const { beams } = createGame({ startStage: 14 }).board.turret;
    const firing = range(28).map((time) =>
      beams.flatMap((beam, index) => (phaseAt(beam, time).name === "on" ? [index] : [])),
    );
    expect(Math.max(...firing.map(({ length }) => length))).toBe(1);
    expect([...new Set(firing.flat())].join("").repeat(2)).toMatch(/0123|3210/);
  });
});

test("one group of blinkers is solid at every step, and never both", () => {
  const { blinkers } = createGame({ startStage: 6 }).board;
  for (const time of range(48)) expect(blinkers.filter((group) => phaseAt(group, time).name === "on")).toHaveLength(1);
});

test("lava starts at step 20, rises a row every six, and stops at nine", () => {
  const { lava } = createGame({ startStage: 7 }).board;
  expect([19, 20, 25, 26, 68, 999].map((time) => lavaRowAt(lava, time))).toEqual([24, 23, 23, 22, 15, 15]);
});

describe("meteors", () => {
  test("land where their target showed, eight steps later", () => {
    const state = room({ elements: ["meteors"], meteors: { interval: 5, warn: 8 } }, 8, 12, "up");
    state.snake.ghostMs = 6000;
    const log = range(40).flatMap((index) =>
      circle(state, 1).map(({ type, cell }) => ({ type, cell, step: index + 1 })),
    );
    const [warned, fired] = ["warned", "fired"].map((type) => log.filter((entry) => entry.type === type));
    expect(warned.map((entry) => entry.step)).toEqual([5, 10, 15, 20, 25, 30, 35, 40]);
    expect(fired).toEqual(warned.slice(0, 6).map(({ cell, step }) => ({ type: "fired", cell, step: step + 8 })));
  });

  test.each([
    [4, 9, 1, "lost"],
    [5, 9, 1, "lost"],
    [4, 8, 1, "lost"],
    [5, 8, 1, "playing"],
    [4, 9, 0, "playing"],
  ])("one on (%i,%i) at step %i leaves a head going to (4,9) %s", (x, y, landsAt, status) => {
    const state = room(HAZARDS.meteor, 4, 10, "up");
    state.room.meteors = [{ cell: at(x, y), landsAt }];
    expect(step(state).status).toBe(status);
  });
});

describe("ice", () => {
  const onIce = () => room({ elements: ["ice"], ice: [11, 10, 9, 8].map((y) => at(4, y)) }, 4, 11, "up");

  test("cannot be turned on, and an early turn lapses", () => {
    const state = onIce();
    expect(play(state, "LR...")).toEqual(Array(2).fill({ type: "refused", reason: "on-ice" }));
    expect(state.snake.body[0]).toBe(at(4, 6));
  });

  test.each(["..L..", "...L.", "..RL.", "...RL"])("keeps a turn from its last two cells for its end: %s", (moves) => {
    const state = onIce();
    play(state, moves);
    expect(state.snake.body.slice(0, 3)).toEqual([at(3, 7), at(4, 7), at(4, 8)]);
  });
});

test.each([
  [at(4, 9), at(12, 5)],
  [at(12, 5), at(4, 9)],
])("rings %i and %i work both ways, and keep the heading", (first, second) => {
  const state = room({ elements: ["teleports"], rings: [[first, second]] }, 4, 10, "up");
  expect(play(state, "..")).toEqual([{ type: "teleported", from: at(4, 9), to: at(12, 5) }]);
  expect(state.snake.body).toEqual([at(12, 4), at(12, 5), at(4, 10), at(4, 11)]);
});
