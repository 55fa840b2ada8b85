import type { CardWords, Titled } from "../tables/mod.ts";
import type { Fact } from "../tables/tables.ts";
import type { ById } from "../text/words.ts";

/** A line for after an action. With `when`, it fits only while one of those facts holds. */
interface Quip {
  readonly line: string;
  readonly when?: readonly Fact[];
}

/** Plain text, with the rabbit's name filled in. */
export interface StoryWords {
  readonly characters: ById<Titled>;
  readonly places: ById<string>;
  /** The title of each chain. */
  readonly chains: ById<string>;
  readonly cards: ById<CardWords>;
  readonly teens: ById<Titled>;
  /** `line` is for when it is settled, and `hint` for while he is only heading that way. */
  readonly destinies: ById<Titled & { readonly hint: string }>;
  /** `clue` is for someone who has yet to find it. */
  readonly endings: ById<Titled & { readonly clue: string }>;
  readonly vices: ById<Titled>;
  readonly things: ById<Titled>;
  /** By action. Both languages have the same number, in the same order. */
  readonly quips: ById<readonly Quip[]>;
}

export type ChainWords = Pick<StoryWords, "chains" | "cards">;

export function joinChains(parts: readonly ChainWords[]): ChainWords {
  return {
    chains: Object.assign({}, ...parts.map(({ chains }) => chains)),
    cards: Object.assign({}, ...parts.map(({ cards }) => cards)),
  };
}

export const BAD_MOOD: readonly Fact[] = ["mood.angry", "mood.irritated"];
export const GOOD_MOOD: readonly Fact[] = ["mood.happy", "mood.delighted"];
export const DRUNK: readonly Fact[] = ["alcohol.drunk", "alcohol.very-drunk"];
