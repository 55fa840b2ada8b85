// What the lab and a bot's process say to each other.

export interface Question {
  /** A new game, for which a bot that has a `createBot` is made afresh. */
  readonly isFirst: boolean;
  /** Its `board` is left out while that is the same as before. */
  readonly state: { readonly board?: object };
  /** In a match. */
  readonly seat?: number;
}

/** A turn, or none to go straight on; or else what went wrong, worded to follow the bot's name. */
export interface Answer<Turn> {
  readonly turn?: Turn;
  readonly fault?: string;
}
