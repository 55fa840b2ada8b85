import { type ChainWords, joinChains } from "../words.ts";
import { baby } from "./baby.ts";

export const chains: ChainWords = joinChains([baby]);
