export { type MarketInput, type MarketState, market } from "./market.ts";
export type { Minigame, MinigameEvent, MinigameOptions, MinigameState } from "./minigame.ts";
export { type PenaltiesInput, type PenaltiesState, penalties } from "./penalties.ts";
export { type SambaInput, type SambaState, samba } from "./samba.ts";
export { type ScrubInput, type ScrubState, scrub } from "./scrub.ts";
export { type WalkHomeInput, type WalkHomeState, walkHome } from "./walk-home.ts";
