// What brings a value stored by an earlier release up to date, before it is parsed. Add to the end, and never edit an entry.
import type { Upgrade } from "@core/kit";

/** Every one runs on every state, so each must be harmless to repeat. */
export const STATE_UPGRADES: readonly Upgrade[] = [];

/** The first turns version 1 into version 2, and so on. */
export const PROGRESS_UPGRADES: readonly Upgrade[] = [];

/** For a state of the adventure. As with `STATE_UPGRADES`, each must be harmless to repeat. */
export const ADVENTURE_UPGRADES: readonly Upgrade[] = [];

/** For the choices made in a level of the adventure. The first turns version 1 into version 2, and so on. */
export const CHOICES_UPGRADES: readonly Upgrade[] = [];

/** For a child's profile in the adventure. A new hat or colour needs one too, so that an older build leaves it alone. */
export const PROFILE_UPGRADES: readonly Upgrade[] = [];
