import { createGame, LEVELS } from "@core/fractions/adventure";
import { expect, test, vi } from "vitest";

vi.stubGlobal("matchMedia", () => ({ matches: false }));
const { Camera } = await import("./camera.ts");

test.each([30, 60, 144])("the view comes to a dead stop within two seconds of the duck, at %i Hz", (hz) => {
  const state = createGame({ level: LEVELS[0] });
  const camera = new Camera();
  const follow = (x) => camera.follow(state, { x, y: state.duck.y }, null, 0.66, 1000 / hz);
  const start = follow(400);
  const views = Array.from({ length: 2 * hz }, () => follow(700));
  expect(views[0].x).toBeGreaterThan(start.x);
  expect(views[0].x).toBeLessThan(start.x + 100);
  expect(views.at(-1).x).toBeCloseTo(start.x + 300);
  expect(follow(700)).toEqual(views.at(-1));
});
