import type { Upgrade } from "@core/kit";

/** Each takes a ticket's signed part. A player may hold a ticket from before the server was updated. */
export const TICKET_UPGRADES: readonly Upgrade[] = [];
