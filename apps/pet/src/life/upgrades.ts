import { addField, type Upgrade } from "@core/kit";

/** Each takes a `Pet`, and so serves both local storage and the exported file. The engine upgrades `state`. */
export const PET_UPGRADES: readonly Upgrade[] = [
  addField("account", null),
  // Version 3 changes nothing in what came before. It may hold rules 2, which the first release would take for damage.
  (pet: unknown): unknown => pet,
];
