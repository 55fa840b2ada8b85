import { describe, expect, test } from "vitest";
import { advance, createGame, step, WORLD } from "../index.ts";
import { feet, play, playUntil, standingAt } from "../playtest.ts";

describe("walking", () => {
  test("the duck starts at (90, 390) and drops to the ground at 465", () => {
    const state = createGame();
    expect(state.duck).toMatchObject({ x: 90, y: 390, facing: "right" });
    playUntil(state, "landed");
    expect(feet(state)).toBe(465);
  });

  test("it covers 220 pixels a second and faces where it goes", () => {
    const state = standingAt(400);
    expect(play(state, { right: true }, 60).duck.x).toBeCloseTo(620);
    expect(play(state, { left: true }, 30).duck.x).toBeCloseTo(510);
    expect(play(state, {}, 5).duck.facing).toBe("left");
  });

  test("left and right together cancel out", () => {
    expect(play(standingAt(200), { left: true, right: true }, 10).duck.x).toBe(200);
  });

  test("the world's edges stop it", () => {
    expect(play(standingAt(10), { left: true }, 10).duck.x).toBe(0);
    expect(play(standingAt(1300, 330), { right: true }, 60).duck.x).toBe(1380 - 36);
  });

  test("it passes in front of all three pads without answering", () => {
    const state = play(standingAt(90), { right: true }, 240);
    expect(state.duck.x).toBeGreaterThan(890);
    expect(state.answers).toEqual([]);
  });
});

describe("jumping", () => {
  test("a jump leaves at 470 px/s under a gravity of 1100 and peaks at 100 pixels", () => {
    const state = play(standingAt(90), { jump: true });
    expect(state.events).toEqual([{ type: "jumped" }]);
    expect(state.duck.vy).toBeCloseTo(-470 + 1100 / 60);
    const heights = Array.from({ length: 60 }, () => 465 - feet(play(state)));
    expect(Math.max(...heights)).toBeCloseTo(100.4, 1);
  });

  test("there is no second jump in the air", () => {
    const state = play(play(standingAt(90), { jump: true }), {}, 20);
    expect(step(state, { jump: true }).duck.vy).toBe(step(state).duck.vy);
    expect(play(standingAt(90), { jump: true }, 3).duck.vy).toBeCloseTo(-470 + (3 * 1100) / 60);
  });

  test.each([
    [6, true],
    [7, false],
  ])("pressed %i ticks before the duck can jump, it counts: %s", (early, counts) => {
    const ticksToLand = playUntil(createGame(), "landed").tick;
    const state = play(createGame(), {}, ticksToLand - early);
    play(play(state, { jump: true }), {}, early);
    expect(state.duck.vy < 0).toBe(counts);
  });

  test.each([
    [6, true],
    [7, false],
  ])("pressed %i ticks after an edge, it counts: %s", (late, counts) => {
    const state = standingAt(960, 300);
    while (state.duck.grounded) advance(state, { right: true });
    play(play(state, {}, late - 1), { jump: true });
    expect(state.duck.vy < 0).toBe(counts);
  });

  test("a platform lets the duck through from below and catches it from above", () => {
    expect(feet(playUntil(play(standingAt(250), { jump: true }), "landed"))).toBe(370);
  });

  test("all six platforms, and then the pit, are reached by walking and jumping", () => {
    const state = playUntil(createGame(), "landed");
    const takeOffs = [110, 310, 530, 735, 960, 1150];
    for (const [index, platform] of WORLD.platforms.entries()) {
      while (state.duck.x < takeOffs[index]) advance(state, { right: true });
      advance(state, { right: true, jump: true });
      while (!state.duck.grounded) advance(state, { right: state.duck.x < platform.x + 40 });
      expect(feet(state)).toBe(platform.y);
      expect(state.duck.x + 36).toBeGreaterThan(platform.x);
    }
    expect(state).toMatchObject({ lives: 3, answers: [] });

    while (feet(state) < 390) advance(state, { left: state.duck.x > 1170 });
    playUntil(state, "fell", { right: true });
    expect(state.events[0].x).toBeGreaterThanOrEqual(1280);
    expect(state).toMatchObject({ lives: 2, cameraX: 0, duck: { x: 90, y: 390 } });
  });
});

describe("the pit", () => {
  test("its wall keeps a falling duck out of the ground", () => {
    const state = standingAt(1270);
    while (state.duck.grounded) advance(state, { right: true });
    expect(playUntil(state, "fell", { left: true }).events[0].x).toBe(1280);
  });

  test("it can take the last life", () => {
    const state = playUntil(createGame({ lives: 1 }), "fell", { right: true });
    expect(state).toMatchObject({ status: "lost", cause: "fell", lives: 0 });
  });
});

describe("the camera", () => {
  test("it keeps the duck in the middle, between 0 and 420", () => {
    expect(play(standingAt(300), {}, 90).cameraX).toBe(0);
    expect(play(standingAt(700), {}, 90).cameraX).toBe(700 + 18 - 480);
    expect(play(standingAt(1200), {}, 90).cameraX).toBe(420);
  });
});

test("the island has its ground, six platforms and three pads", () => {
  const figures = (boxes) => boxes.map(({ x, y, width, height }) => `${x},${y},${width},${height}`).join(" ");
  expect(WORLD.ground).toMatchObject({ x: 0, y: 465, width: 1280 });
  expect(figures(WORLD.platforms)).toBe(
    "190,370,150,22 390,315,150,22 600,390,150,22 820,300,150,22 1040,390,150,22 1210,330,170,22",
  );
  expect(figures(WORLD.pads)).toBe("360,420,150,42 550,420,150,42 740,420,150,42");
});
