import type { Size } from "../grid/grid.ts";
import type { Course } from "./course.ts";
import type { Difficulty } from "./difficulty.ts";
import type { Rules } from "./rules-version.ts";
import type { Mode } from "./state.ts";

export interface Options {
  /** "journey" by default. */
  readonly mode?: Mode;
  /** "normal" by default. */
  readonly difficulty?: Difficulty;
  /** Any unsigned 32-bit integer; 0 by default. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: Rules;
  /** The first stage, level or tier; 1 by default. Versus has only the one. */
  readonly startStage?: number;
  /** 1 to 200 segments; 4 by default. */
  readonly startLength?: number;
  /** Whether power-ups and golden apples appear; true by default, unless a course says otherwise. */
  readonly powerUps?: boolean;
  /** Classic only: 4 to 100 cells each way; 20 by 30 by default. */
  readonly board?: Size;
  /** Journey only: stages to play in place of the generated ones. */
  readonly course?: Course;
}

/** Options with every default filled in. `board` and `course` are there only if they were given. */
export type FullOptions = Required<Omit<Options, "board" | "course">> & Pick<Options, "board" | "course">;
