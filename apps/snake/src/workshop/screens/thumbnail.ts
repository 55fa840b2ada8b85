import { html } from "@core/shell/dom";
import { contextOf, Viewport } from "@core/shell/viewport";
import { createGame, type JourneyState } from "@core/snake";
import type { Course } from "@core/snake/course";
import { Ground } from "../../scene/ground.ts";
import { figuresOf, paintWorld } from "../../scene/world.ts";
import { HEIGHT, WIDTH } from "../editing/cells.ts";

const PIXELS_PER_CELL = 10;
const SIZE = { width: WIDTH * PIXELS_PER_CELL, height: HEIGHT * PIXELS_PER_CELL };
/** By then, lava is well up. */
const LATE_STEP = 50;

/** Small pictures are painted here, off the page. */
const easel = new Viewport(Object.assign(html("canvas", ""), SIZE), WIDTH);
easel.scale = PIXELS_PER_CELL;

/** A stage, by the game's own painters, at a moment when its first beam is on. */
export function thumbnail(course: Course, index = 0): HTMLCanvasElement {
  const state = createGame({ course, startStage: index + 1 });
  state.room.step = bestStep(state);
  state.room.meteors = state.board.meteors ? [{ cell: 12 * WIDTH + 4, landsAt: state.room.step + 1 }] : [];
  const { context } = easel;
  context.setTransform(PIXELS_PER_CELL, 0, 0, PIXELS_PER_CELL, 0, 0);
  const frame = { viewport: easel, context, previous: state, state, progress: 0.4, seconds: 0 };
  paintWorld(frame, new Ground(state), figuresOf(frame));
  const canvas = Object.assign(html("canvas", "thumbnail"), SIZE);
  contextOf(canvas).drawImage(context.canvas, 0, 0);
  return canvas;
}

function bestStep({ board }: JourneyState): number {
  const pulse = board.lasers[0] ?? board.turret?.beams[0] ?? board.blinkers[0];
  if (!pulse) return LATE_STEP;
  const cycle = pulse.off + pulse.warn + pulse.on;
  return cycle + pulse.off + pulse.warn - (pulse.offset % cycle);
}
