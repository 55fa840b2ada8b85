import type { Layer } from "@core/shell/layer";
import type { JourneyState } from "@core/snake";
import { paintersOf } from "./element-painters.ts";
import type { Frame } from "./frame.ts";
import { paintItems } from "./items.ts";
import { paintPortal } from "./portal.ts";
import { paintSnake } from "./snake.ts";

export interface Meals {
  readonly player: readonly number[];
  readonly opponent: readonly number[];
}

/** Paints a board and everything on it, back to front. It knows no rule. */
export function paintWorld(frame: Frame, ground: Layer, meals: Meals): void {
  const journey = isJourney(frame) ? frame : undefined;
  const painters = journey ? paintersOf(journey.state.board) : [];
  ground.copy(frame.viewport);
  if (journey) {
    paintPortal(journey);
    for (const painter of painters) painter.below?.(journey);
  }
  paintItems(frame);
  paintSnake(frame, "opponent", meals.opponent);
  paintSnake(frame, "player", meals.player);
  if (journey) for (const painter of painters) painter.above?.(journey);
}

function isJourney(frame: Frame): frame is Frame<JourneyState> {
  return frame.state.mode === "journey";
}
