export { InputError } from "@core/kit";
export { advance, cloneState, type Input, step, type Turns } from "./api/advance.ts";
export { createGame } from "./api/create-game.ts";
export { parseState } from "./api/parse-state.ts";
export { createReplay, parseReplay, type Replay } from "./api/replay.ts";
export { legalTurns, safeTurns } from "./api/turns.ts";
export { cpuTurn } from "./cpu/cpu-turn.ts";
export { ARENAS, type Arena, type Options } from "./model/options.ts";
export type { Crash, MatchEvent, MatchSnake, State } from "./model/state.ts";
