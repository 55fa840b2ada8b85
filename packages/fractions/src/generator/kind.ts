import type { Dice } from "@core/kit";
import type { Level } from "../questions/curriculum.ts";
import type { Picture } from "../questions/picture.ts";
import type { Choice } from "./choice.ts";
import type { Misconception } from "./misconception.ts";

/** Where a misconception leads, and what to tell a child who went there. */
export type Mistake = readonly [choice: Choice, misconception: Misconception, feedback: string];

/** A question before its options are chosen and dealt to the pads. */
export interface Draft {
  readonly prompt: string;
  readonly figure?: Picture;
  readonly right: Choice;
  readonly hint: string;
  readonly picture: Picture;
  /** The most telling comes first. One that happens to equal the right option, or an earlier mistake, is passed over. */
  readonly mistakes: readonly Mistake[];
}

/** One kind of question within a skill. */
export interface Kind {
  /** The code in the BNCC that every question of the kind meets. It says which school year the kind is for. */
  readonly code?: string;
  readonly levels: readonly Level[];
  readonly draft: (dice: Dice, level: Level) => Draft;
}

export type Kinds = Readonly<Record<string, Kind>>;
