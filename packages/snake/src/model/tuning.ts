import type { ByDifficulty } from "./difficulty.ts";
import type { ItemKind, TimedPower } from "./item.ts";

/** The figures behind the rules that every mode shares. Each version of the rules has its own. */
export interface Tuning {
  /** How long a step of the first stage lasts. */
  readonly firstStepMs: ByDifficulty;
  /** How many times as long a step lasts under Slow. */
  readonly slowFactor: number;
  /** An apple is worth `applePerStage` more in each stage after the first. */
  readonly points: Readonly<Record<"apple" | "applePerStage" | "golden" | "powerUp", number>>;
  readonly golden: Bonus;
  readonly powerUp: Bonus & { readonly kinds: readonly ItemKind[] };
  readonly powerMs: Readonly<Record<TimedPower, number>>;
  /** How long a snake is a ghost after its shield breaks. */
  readonly shieldGhostMs: number;
  /** The steps that Ghost may outlast its time by, waiting for the head to be clear. */
  readonly ghostHoldSteps: number;
  /** How many segments Scissors take off, and how few they may leave. */
  readonly scissors: { readonly segments: number; readonly shortest: number };
  /** A turn pressed on one of this many last cells of the ice waits for its end. An earlier one lapses. */
  readonly iceGraceCells: number;
}

interface Bonus {
  /** The chance that one appears when an apple is eaten. */
  readonly percent: number;
  readonly staysMs: number;
}

/** What each stage, level or tier takes off a step, and how short a step can get. */
export interface Pace {
  readonly fasterMs: number;
  readonly shortestMs: number;
}
