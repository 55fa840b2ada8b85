// What an island's way of playing with fractions must provide. Every function is pure, and every position is in
// pixels from the site's origin: the ground at its left edge, with y pointing down.
import type { Dice } from "@core/kit";
import type { Misconception } from "../../generator/misconception.ts";
import type { Box } from "../../platformer/world.ts";
import type { Level, Skill } from "../../questions/curriculum.ts";
import type { Stretch } from "../terrain/run.ts";

/** What the duck has done about a problem, as a few whole numbers of 0 or more. Each mechanic says what they mean. */
export type Answer = readonly number[];

/** Where the middle of the duck's feet is. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What every problem has. It is plain JSON. */
export interface Posed {
  readonly mechanic: string;
  /** What to do, in a few words of Portuguese. */
  readonly prompt: string;
  /** Takes the prompt's place in a lesson and with the scaffold: the idea, and then what to do. */
  readonly teaching?: string;
  /** All that the picture tells, for someone who cannot see it. It does not give the answer away. */
  readonly description: string;
}

export interface Verdict {
  readonly correct: boolean;
  /** Null unless the answer is just what one way of thinking leads to, and no other. */
  readonly misconception: Misconception | null;
  /** The answer as a teacher's report writes it, in at most 24 characters. */
  readonly written: string;
  /** A sentence for the child, on why it was right or what went wrong. */
  readonly why: string;
  /** For a length that came out wrong: a tag such as "Faltaram 2/8", and the equal parts that it counts, if any. */
  readonly fault?: { readonly label: string; readonly parts?: number };
  /** For a row of hops or steps: how many the duck gets through, if something stops it. A bank may stop it in mid-hop. */
  readonly stopsAfter?: number;
}

/** Something that the duck can work, by standing at it and pressing the action button. */
export interface Control {
  readonly id: string;
  /** One word for the action button, such as "Cavar". */
  readonly verb: string;
  /** What it does, in full, for a screen reader. */
  readonly label: string;
  /** Where the duck must be. Its bottom is a footing. Null for a control that only stands in for walking. */
  readonly area: Box | null;
}

/** What came of working a control, or of where the duck went. */
export interface Move {
  readonly draft: Answer;
  /** Hands the draft in as an attempt. */
  readonly commit?: boolean;
  /** Puts the duck there. */
  readonly duck?: Point;
}

/** A step toward an answer, for the solver: go there, and press the action button if `acts`. */
export interface Errand extends Point {
  readonly acts: boolean;
}

/** A challenge at one moment. */
export interface Situation<Problem extends Posed> {
  readonly problem: Problem;
  readonly site: Site;
  /** The answer so far. From an attempt until the challenge opens again, it is that attempt. */
  readonly draft: Answer;
  /** Not yet reached, being worked on, playing out an attempt, or behind the duck. */
  readonly phase: "ahead" | "open" | "showing" | "solved";
  /** Ticks in this phase. */
  readonly age: number;
  /** Of the latest attempt at this problem. */
  readonly last: { readonly answer: Answer; readonly verdict: Verdict } | null;
  /** Whether to show the way: in a lesson, and after a second miss. */
  readonly scaffold: boolean;
  /** False if a right answer will bring a similar problem, and not open the way. */
  readonly isFinal: boolean;
}

/** The fixed part of a challenge's place. It does not depend on the seed. */
export interface Site extends Stretch {
  /** What must be on the screen, all at once, to answer. At most 660 by 400. */
  readonly frame: Box;
  /** Where the duck is put for a new problem. The challenge opens when it gets this far. */
  readonly start: Point;
  /** The duck cannot pass this until the challenge is solved. */
  readonly barrier: number;
  /** Once it is solved, the duck cannot go back past this. A right answer must have carried it beyond. */
  readonly noReturn?: number;
}

export interface Mechanic<Problem extends Posed> {
  /** The draft that a problem opens with, and goes back to after a miss. */
  blank(problem: Problem): Answer;
  /** Whether play could have made this draft. The other functions are given no draft or answer that fails it. */
  allows(problem: Problem, draft: Answer): boolean;
  /** With these alone, and no walking, any answer can be given. */
  controls(problem: Problem, draft: Answer): readonly Control[];
  use(problem: Problem, draft: Answer, control: string, duck: Point): Move;
  /** Looks at the duck on every tick that it stands somewhere, for a mechanic in which going somewhere is a move. */
  watch?(problem: Problem, draft: Answer, duck: Point): Move | null;
  /** How things stand after a move, for a screen reader. */
  status(problem: Problem, draft: Answer, duck: Point): string;
  judge(problem: Problem, answer: Answer): Verdict;
  /** A right answer. */
  solution(problem: Problem): Answer;
  /** The next thing to do to get from a draft to handing in the `wanted` answer. */
  errand(problem: Problem, draft: Answer, wanted: Answer): Errand;
  /** Ticks into an attempt at which the world shows whether it was right. Words and sounds wait for that. */
  revealTicks(situation: Situation<Problem>): number;
  /** Ticks that an attempt takes to play out. */
  showTicks(situation: Situation<Problem>): number;
  /** Where the attempt takes the duck, in the phase "showing". Null leaves it free to move. */
  script(situation: Situation<Problem>): Point | null;
  /** Platforms that come, go or move, in whole pixels. One that keeps its index from tick to tick carries the duck. */
  footing?(situation: Situation<Problem>): readonly Box[];
}

/** A kind of problem, which a level names by its id. */
export interface Task<Problem extends Posed> {
  readonly mechanic: Mechanic<Problem>;
  readonly site: Site;
  readonly skill: Skill;
  /** In the BNCC. */
  readonly code: string;
  pose(dice: Dice, difficulty: Level): Problem;
}
