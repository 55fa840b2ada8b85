import type { Upgrade } from "@core/kit";

/** Each takes the fields of a run's or a challenge's link, as an object of texts. */
export const LINK_UPGRADES: readonly Upgrade[] = [];
