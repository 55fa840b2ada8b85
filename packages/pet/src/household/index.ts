export type { AchievementId, AchievementWords } from "./achievement-ids.ts";
export { bury, mergeHouseholds, noteLife, type Progress, progressOf, removeGrave } from "./album.ts";
export { graveOf } from "./grave.ts";
export { createHeir, type HeirOptions, heirName } from "./heir.ts";
export { createHousehold, type Grave, type Household, MAX_GENERATION, MAX_GRAVES, type Moment } from "./household.ts";
export { parseHousehold } from "./parse-household.ts";
