// The Journey's painters draw an arena too, since it is a room with no portal.
import { createGame, type JourneyState } from "@core/snake";
import type { Arena, State } from "@core/snake/match";

const ANY_ROOM = createGame();

/** A stage of the Journey in whose place each arena is set. */
const SET_IN: Record<Arena, number> = {
  meadow: 1,
  sawmill: 3,
  carousel: 3,
  temple: 5,
  gates: 5,
  gauntlet: 7,
  fortress: 9,
  rink: 11,
  crossfire: 13,
  wormholes: 13,
};

/** All that a painter reads of a match, but for its snakes. */
export function asRoom({ board, roundSteps, items, steps, timeMs, stepMs }: State): JourneyState {
  return { ...ANY_ROOM, board, room: { ...ANY_ROOM.room, step: roundSteps }, items, steps, timeMs, stepMs };
}

/** For its ground and its frame. */
export function asScenery({ board, arena }: State): JourneyState {
  return { ...ANY_ROOM, board: { ...board, number: SET_IN[arena] } };
}
