import type { JourneyState, State } from "@core/snake";
import { paintersOf } from "./element-painters.ts";
import type { Frame } from "./frame.ts";
import type { Ground } from "./ground.ts";
import { paintItems } from "./items.ts";
import { SKINS } from "./palette.ts";
import { paintPortal } from "./portal.ts";
import { type Figure, type Outfit, paintSnake } from "./snake.ts";

export interface Meals {
  readonly player: readonly number[];
  readonly opponent: readonly number[];
}

/** Paints a board and everything on it, back to front. It knows no rule. */
export function paintWorld(
  frame: Frame,
  ground: Ground,
  figures: readonly Figure[],
  underSnakes?: (frame: Frame) => void,
): void {
  const journey = isJourney(frame) ? frame : undefined;
  const painters = journey ? paintersOf(journey.state.board) : [];
  frame.context.save();
  if (journey) for (const painter of painters) painter.before?.(journey);
  ground.copy(frame.viewport);
  if (journey) {
    if (journey.state.board.portal.length > 0) paintPortal(journey);
    for (const painter of painters) painter.below?.(journey);
  }
  underSnakes?.(frame);
  paintItems(frame);
  for (const figure of figures) paintSnake(frame, figure);
  if (journey) for (const painter of painters) painter.above?.(journey);
  frame.context.restore();
}

/** The snakes of a game for one player, back to front. */
export function figuresOf(
  { state, previous }: Frame,
  meals: Meals = { player: [], opponent: [] },
  outfit?: Outfit,
): Figure[] {
  return (["opponent", "player"] as const).flatMap((side) => {
    const [snake, before] = [state, previous].map((one) => (side === "player" ? one.snake : one.opponent));
    if (!snake) return [];
    const look = (side === "player" && outfit) || { skin: SKINS[side] };
    return { snake, before: before ?? snake, ...look, meals: meals[side], dead: isDead(state, side) };
  });
}

function isDead({ status, cause, events }: State, side: keyof Meals): boolean {
  if (cause === null || cause === "apples" || cause === "board-full" || cause === "course-cleared") return false;
  if (events.some(({ type }) => type === "rival-downed")) return true;
  return status === "draw" || (status === "lost") === (side === "player");
}

function isJourney(frame: Frame): frame is Frame<JourneyState> {
  return frame.state.mode === "journey";
}
