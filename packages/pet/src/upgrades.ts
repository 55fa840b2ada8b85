// What turns a value stored by one release into what the next expects. Add to the end of a list, and never change an entry.
import type { Upgrade } from "@core/kit";

/** Every save goes through all of these, whatever its age, so each must be harmless to repeat. */
export const STATE_UPGRADES: readonly Upgrade[] = [];

/** The first turns tables of version 1 into version 2, and so on. They also reach the tables inside a save. */
export const TABLES_UPGRADES: readonly Upgrade[] = [];

/** The same for a mod's own format. What it says of the tables stays as it is, since it names the rules that it changes. */
export const MOD_UPGRADES: readonly Upgrade[] = [];

/** The same for a household. */
export const HOUSEHOLD_UPGRADES: readonly Upgrade[] = [];
