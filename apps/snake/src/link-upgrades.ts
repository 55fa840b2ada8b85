import type { Upgrade } from "@core/kit";

/** Each takes the fields of a run's or a challenge's link, as an object of texts. */
export const LINK_UPGRADES: readonly Upgrade[] = [
  // Version 2 may name the small board, and a challenge may hold a run and a nickname in place of its score.
  (fields: unknown): unknown => fields,
];
