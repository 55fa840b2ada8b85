import { createGame, type JourneyState, type Room, type Stage } from "@core/snake";
import type { Snapshot } from "../editing/session.ts";
import type { Kind } from "../editing/things.ts";

/** The steps that the clock's slider covers. */
export const CLOCK_STEPS = 160;
/** A prime, so that one meteor after another lands far apart. */
const SCATTER = 149;

/**
 * The open stage as it is before the snake moves. Lava and the dark would hide what is being drawn, so each is in full
 * only while it is `shown`. The lava's limit always is.
 */
export function previewOf({ course, seed, index }: Snapshot, shown: readonly (Kind | undefined)[]): JourneyState {
  const state = createGame({ course, seed, startStage: index + 1 });
  const { elements, lava, apples = [] } = state.board;
  state.items = state.items.filter(({ cell }) => apples.includes(cell));
  state.board = {
    ...state.board,
    elements: elements.filter((id) => id !== "blackout" || shown.includes(id)),
    lava: lava && !shown.includes("lava") ? { ...lava, startsAt: Number.MAX_SAFE_INTEGER } : lava,
  };
  return state;
}

/** The same stage at a step of its clock. Creatures answer to the snake, so they keep still. */
export function atStep(state: JourneyState, step: number): JourneyState {
  return { ...state, room: { ...state.room, step, meteors: meteorsAt(state.board, step) } };
}

/** They keep the stage's own time. Where they fall in a game is a matter of luck, so here it is only an example. */
function meteorsAt({ meteors, itemCells }: Stage, step: number): Room["meteors"] {
  if (!meteors) return [];
  const { interval, warn } = meteors;
  const aimedAt = Array.from({ length: warn + 1 }, (_, age) => step - age).filter(
    (at) => at > 0 && at % interval === 0,
  );
  return aimedAt.map((at) => ({ cell: itemCells[(at * SCATTER) % itemCells.length] ?? 0, landsAt: at + warn }));
}
