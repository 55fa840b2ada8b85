import { LEVELS_1 } from "./levels/levels.ts";

export { InputError } from "@core/kit";
export type { Answer, Control, Point, Site, Verdict } from "./mechanics/mechanic.ts";
export type { Problem } from "./mechanics/tasks.ts";
export type { GameEvent } from "./model/event.ts";
export type { Input } from "./model/input.ts";
export { ISLANDS, type IslandId, type LevelData } from "./model/level.ts";
export { type Challenge, cloneState, type Duck, type State } from "./model/state.ts";
export { advance, step } from "./play/advance.ts";
export { createGame, type Options, parseLevel, progressAfter, skillsOfLevel } from "./play/create-game.ts";
export { type Layout, layoutOf } from "./play/layout.ts";
export { parseState } from "./play/parse-state.ts";
export { type Platforms, platformsOf } from "./play/platforms.ts";
export { type ChallengeView, describeChallenge, viewOf } from "./play/situation.ts";
export { OUTFITS, type Outfit } from "./profile/outfits.ts";
export { createProfile, mergeProfiles, type Profile, parseProfile, profileAfter } from "./profile/profile.ts";
export { type Standing, standingOf } from "./profile/standing.ts";
export { type Choices, choicesOf, parseChoices } from "./results/choices.ts";
export { createReport } from "./results/report.ts";
export { type Score, scoreOf } from "./results/score.ts";
export { type Learner, solveLevel } from "./solver/solve-level.ts";

/** The ids of the game's own levels, in the order that they are played. */
export const LEVELS: readonly string[] = Object.freeze(LEVELS_1.map(({ id }) => id));
