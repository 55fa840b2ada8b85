import type { Upgrade } from "@core/kit";

/** Each takes `{ state, clock }`, and so serves both local storage and the exported file. The engine upgrades `state`. */
export const PET_UPGRADES: readonly Upgrade[] = [];
