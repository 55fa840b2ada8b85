export { InputError } from "@core/kit";
export { advance, type Input, step } from "./advance.ts";
export { createGame } from "./create-game.ts";
export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
export type { Cause, GameEvent } from "./event.ts";
export { StageGenerator } from "./generator/stage-generator.ts";
export { type Board, type Cell, DIRECTIONS, type Direction } from "./grid.ts";
export { ITEM_KINDS, type Item, type ItemKind } from "./items.ts";
export { lavaRowAt } from "./journey/elements/lava.ts";
export { sawCellAt } from "./journey/elements/saws.ts";
export { type Pulse, phaseAt } from "./journey/pulse.ts";
export type { Room } from "./journey/room.ts";
export { ELEMENT_IDS, type ElementId, type Stage } from "./journey/stage.ts";
export type { Options } from "./options.ts";
export { parseState } from "./parse-state.ts";
export { POWER_MS } from "./pickups.ts";
export {
  createReplay,
  MAX_REPLAY_STEPS,
  parseReplay,
  type Replay,
  type Verdict,
  verifyReplay,
} from "./replay/replay.ts";
export type { Snake } from "./snake.ts";
export { type ArenaState, cloneState, type JourneyState, MODES, type Mode, type State } from "./state.ts";
