import { html } from "@core/shell/dom";
import { remembering } from "@core/shell/layer";
import { contextOf } from "@core/shell/viewport";
import { createGame } from "@core/snake";
import { paintSnake } from "../../scene/snake.ts";
import type { Slot } from "../model/seats.ts";
import { LOOKS } from "./looks.ts";

const PIXELS_PER_CELL = 64;
const CELLS = { width: 5.4, height: 1.3 };
const SIZE = { width: Math.floor(CELLS.width * PIXELS_PER_CELL), height: Math.floor(CELLS.height * PIXELS_PER_CELL) };
const POSE = createGame({ mode: "classic" });

const addressOf = remembering((slot: Slot): string => {
  const canvas = Object.assign(html("canvas", ""), SIZE);
  const context = contextOf(canvas);
  context.setTransform(PIXELS_PER_CELL, 0, 0, PIXELS_PER_CELL, 0, Math.round(0.15 * PIXELS_PER_CELL));
  const state = { ...POSE, items: [] };
  const snake: typeof POSE.snake = { ...POSE.snake, body: [4, 3, 2, 1, 0], heading: "right" };
  paintSnake(
    { context, viewport: { context, scale: PIXELS_PER_CELL }, state, progress: 1, seconds: 0 },
    { ...LOOKS[slot], snake, before: snake, meals: [], dead: false },
  );
  return canvas.toDataURL();
});

/** A slot's snake, lying straight. It is an image, because every canvas on a page adds to the cost of each frame. */
export function portraitOf(slot: Slot): HTMLImageElement {
  return Object.assign(html("img", "portrait"), { src: addressOf(slot), alt: "" }, SIZE);
}
