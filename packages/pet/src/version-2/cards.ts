import type { Card, Entries } from "../tables/tables.ts";
import { baby } from "./chains/baby.ts";

export const cards: Entries<Card> = { ...baby };
