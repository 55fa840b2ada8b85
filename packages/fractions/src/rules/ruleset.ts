import type { Syllabus } from "../generator/syllabus.ts";
import type { Scoring } from "../judging/judge.ts";
import type { Box, World } from "../platformer/world.ts";
import type { Pacing } from "../progress/progress.ts";
import type { Level } from "../questions/curriculum.ts";
import type { Question } from "../questions/question.ts";

/** Every version of the rules that this engine can play. */
export type Rules = 1 | 2;

/** A world whose triggers are the three answer pads. The gaps between them must be wider than the duck. */
interface PadWorld extends World {
  readonly triggers: readonly [Box, Box, Box];
}

/** All that one version of the rules may do differently from another. A released one never changes. */
export interface Ruleset {
  readonly world: PadWorld;
  /** Ticks after a respawn in which nothing answers, so that a double tap counts once. */
  readonly lockTicks: number;
  /** For a fixed list of questions, and for practice. */
  readonly scoring: { readonly list: Scoring; readonly practice: Scoring };
  readonly syllabus: Syllabus;
  readonly pacing: Pacing;
  /** For the options that are left out. Null lives are unlimited. */
  readonly defaults: {
    readonly questions: readonly Question[];
    readonly lives: number | null;
    readonly practice: { readonly lives: number | null; readonly count: number; readonly level: Level };
  };
}
