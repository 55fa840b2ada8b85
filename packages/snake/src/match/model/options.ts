/** Every version of the match's rules that this engine can play. They are numbered apart from the solo game's. */
export type Rules = 1;

export const ARENAS = [
  ...["meadow", "temple", "sawmill", "crossfire", "rink"],
  ...["wormholes", "gates", "carousel", "fortress", "gauntlet"],
] as const;
export type Arena = (typeof ARENAS)[number];

export const SHAPES = ["wide", "tall"] as const;
export type Shape = (typeof SHAPES)[number];

export const SPEEDS = ["slow", "normal", "fast"] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Options {
  /** How many snakes: 2 to 4, and 2 by default. A seat is a number below this. */
  readonly players?: number;
  /** "meadow" by default. With "tour", each round is in another, in an order that the seed gives. */
  readonly arena?: Arena | "tour";
  /** "wide" by default, which is 27 by 17. "tall" is the same game, with x and y exchanged. */
  readonly shape?: Shape;
  /** Any unsigned 32-bit integer; 0 by default. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: Rules;
  /** 1 to 9; 3 by default. */
  readonly roundsToWin?: number;
  /** More apples come whenever fewer than this are left: 0 to 12, and 2 by default. */
  readonly apples?: number;
  /** "normal" by default. */
  readonly speed?: Speed;
  /** Whether a snake that leaves by one edge comes back by the other; false by default. */
  readonly wrap?: boolean;
  /** Whether power-ups and golden apples appear; true by default. */
  readonly powerUps?: boolean;
}

export type FullOptions = Required<Options>;
