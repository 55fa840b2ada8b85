export { InputError } from "@core/kit";
export { advance, cloneState, type Input, step } from "./api/advance.ts";
export { createGame } from "./api/create-game.ts";
export { parseState } from "./api/parse-state.ts";
export { StageGenerator } from "./api/stage-generator.ts";
export { lavaRowAt, phaseAt, sawCellAt } from "./api/timetable.ts";
export { type Board, type Cell, DIRECTIONS, type Direction } from "./grid/grid.ts";
export type { Course, CourseStage } from "./model/course.ts";
export { DIFFICULTIES, type Difficulty } from "./model/difficulty.ts";
export type { Cause, GameEvent } from "./model/event.ts";
export { ITEM_KINDS, type Item, type ItemKind } from "./model/item.ts";
export type { Options } from "./model/options.ts";
export type { Room } from "./model/room.ts";
export type { Snake } from "./model/snake.ts";
export { ELEMENT_IDS, type ElementId, type Laser, type Lava, type Pulse, type Saw, type Stage } from "./model/stage.ts";
export { type ArenaState, type JourneyState, MODES, type Mode, type State } from "./model/state.ts";
export type { Phase } from "./model/timetable.ts";
export {
  createReplay,
  MAX_REPLAY_STEPS,
  parseReplay,
  type Replay,
  type Verdict,
  verifyReplay,
} from "./replay/replay.ts";
export { POWER_MS } from "./rulesets/rules-1.ts";
export { deadlyCells, safeTurns } from "./sight/deadly.ts";
export { boardText } from "./sight/text.ts";
export { legalTurns, neighbour } from "./sight/turns.ts";
