import { type ChainWords, joinChains } from "../words.ts";
import { adult } from "./adult.ts";
import { baby } from "./baby.ts";
import { child } from "./child.ts";
import { old } from "./old.ts";
import { teenager } from "./teenager.ts";
import { trades } from "./trades.ts";
import { vices } from "./vices.ts";

export const chains: ChainWords = joinChains([baby, child, teenager, adult, old, trades, vices]);
