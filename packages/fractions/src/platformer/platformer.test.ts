import fc from "fast-check";
import { expect, test } from "vitest";
import { fall, hasFallenOut, isOnGround, jump, spawnBody, walk } from "./body.ts";
import { follow } from "./camera.ts";
import { box, overlapsAcross } from "./world.ts";

/** Nothing like the island: a beach, a pit, a mesa with a step on it, a wider pit under a bridge, and a far shore. */
const CANYON = {
  width: 3000,
  height: 900,
  viewWidth: 640,
  physics: { walkSpeed: 300, jumpSpeed: 600, gravity: 1500, jumpGraceTicks: 3 },
  start: box(40, 600, 20, 30),
  grounds: [box(0, 700, 500, 200), box(620, 660, 400, 240), box(1020, 580, 300, 320), box(1900, 700, 1100, 200)],
  platforms: [box(1420, 604, 380, 2), box(1420, 600, 380, 2)],
  triggers: [box(2200, 680, 50, 20), box(1500, 606, 50, 20), box(2600, 680, 50, 20)],
};

const feet = ({ y, height }) => y + height;
const at = (x, top) => ({ ...spawnBody(CANYON), x, y: top - 30 });

function tick(body, direction = 0, pressed = false) {
  jump(body, CANYON, pressed);
  walk(body, CANYON, direction);
  return fall(body, CANYON);
}

function dropped(body, direction = 0) {
  while (!hasFallenOut(body, CANYON)) {
    const landing = tick(body, direction);
    if (landing !== null) return landing;
  }
  return "out";
}

test("a body has the size, speed and jump that its world gives it", () => {
  const body = spawnBody(CANYON);
  expect([dropped(body), body.y, body.width]).toEqual(["floor", 670, 20]);
  const tops = Array.from({ length: 60 }, (_, index) => [tick(body, 1, index === 0), feet(body)][1]);
  expect(body.x).toBeCloseTo(340);
  expect(700 - Math.min(...tops)).toBeCloseTo(120);
});

test("it crosses both pits, the step and the bridge, with the camera behind it", () => {
  const body = spawnBody(CANYON);
  const stoodOn = new Set();
  let cameraX = 0;
  for (let ticks = 0; ticks < 700; ticks++) {
    tick(body, 1, [490, 930, 1290, 1780].includes(body.x));
    cameraX = follow(cameraX, body, CANYON);
    if (body.grounded) stoodOn.add(`${isOnGround(body, CANYON) ? "ground" : "platform"} ${feet(body)}`);
  }
  expect([...stoodOn]).toEqual(["ground 700", "ground 660", "ground 580", "platform 600"]);
  expect([body.x, feet(body), cameraX]).toEqual([2980, 700, 2360]);
});

test.each([
  [540, 1, 600],
  [540, -1, 500],
  [1860, 1, 1880],
  [1340, -1, 1320],
])("in the pit at %i, going %i, it slides down the wall at %i", (x, direction, wall) => {
  const body = at(x, 710);
  expect([dropped(body, direction), body.x]).toEqual(["out", wall]);
});

test("a higher ground is a wall until it is jumped", () => {
  const body = at(900, 660);
  for (let ticks = 0; ticks < 60; ticks++) tick(body, 1);
  expect([body.x, feet(body)]).toEqual([1000, 660]);
  tick(body, 1, true);
  expect([dropped(body, 1), feet(body)]).toEqual(["floor", 580]);
});

test("a trigger is told by its index, unless a floor above it catches the body first", () => {
  expect([2210, 2610, 2400].map((x) => dropped(at(x, 300)))).toEqual([0, 2, "floor"]);
  const fast = { ...at(1510, 599), vy: 900 };
  expect(fall({ ...fast }, CANYON, true)).toBe(1);
  expect([fall(fast, CANYON), feet(fast)]).toEqual(["floor", 600]);
});

test("the camera stays still in a world narrower than the view", () => {
  expect(follow(0, at(400, 700), { ...CANYON, width: 500 })).toBe(0);
});

test("whatever is pressed, a body is never inside a ground", () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(-1, 0, 1), fc.boolean(), fc.nat(50)), { minLength: 10 });
  fc.assert(
    fc.property(fc.noBias(fc.nat(14_000)), moves, (sevenths, chosen) => {
      const body = at(sevenths / 7, 400);
      const isInside = (ground) => overlapsAcross(body, ground) && feet(body) > ground.y;
      return chosen.every(([direction, pressed, ticks]) =>
        Array.from({ length: ticks }).every((_, index) => {
          tick(body, direction, pressed && index === 0);
          return !CANYON.grounds.some(isInside);
        }),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
