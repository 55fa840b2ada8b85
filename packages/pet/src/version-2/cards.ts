import type { Card, Entries } from "../tables/tables.ts";
import { adult } from "./chains/adult.ts";
import { baby } from "./chains/baby.ts";
import { child } from "./chains/child.ts";
import { old } from "./chains/old.ts";
import { teenager } from "./chains/teenager.ts";
import { trades } from "./chains/trades.ts";
import { vices } from "./chains/vices.ts";

export const cards: Entries<Card> = { ...baby, ...child, ...teenager, ...adult, ...old, ...trades, ...vices };
