// What turns a value that an earlier release stored into one of today's. Add to the end, and never edit a released one.
import type { Upgrade } from "@core/kit";

/** One for each field that a state has gained, such as `addField("snake.boostMs", 0)`. */
export const STATE_UPGRADES: readonly Upgrade[] = [];

/** One for each version of the replay format after the first. A new option needs one: `addField("options.wrap", false)`. */
export const REPLAY_UPGRADES: readonly Upgrade[] = [];

/** One for each version of the course format after the first. */
export const COURSE_UPGRADES: readonly Upgrade[] = [];
