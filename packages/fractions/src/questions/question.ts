import { list } from "@core/kit";
import * as v from "valibot";
import { LEVELS, type Level } from "./curriculum.ts";
import { PICTURE, type Picture } from "./picture.ts";

/** One of the three answer pads, from left to right. Also the index of the option that it shows. */
export type PadIndex = 0 | 1 | 2;

export const PAD_INDEXES: readonly PadIndex[] = [0, 1, 2];

/** The most questions in a game, and the most characters in a prompt or hint, and in an option. */
export const LIMITS = { questions: 500, sentence: 200, option: 24 } as const;

export interface Question {
  readonly prompt: string;
  /** Drawn with the prompt and without its numbers, for the child to read them off. */
  readonly figure?: Picture;
  /** What the three pads show, from left to right. Where the third is empty, the question has only two pads. */
  readonly options: readonly [string, string, string];
  /** The index of the right option. */
  readonly answer: PadIndex;
  /** Shown after any answer, right or wrong. May be empty. */
  readonly hint: string;
  /** An id for what the question practises. */
  readonly skill?: string;
  /** An id for its kind within the skill. */
  readonly kind?: string;
  readonly level?: Level;
  /** The code in the BNCC that it meets, such as EF05MA03. */
  readonly code?: string;
  /** Drawn beside the hint. */
  readonly picture?: Picture;
  /** What to tell a child who chose each option. Where it is empty, the hint serves. */
  readonly feedback?: readonly [string, string, string];
  /** An id for the way of thinking that leads to each option; null for the right one. */
  readonly misconceptions?: readonly [string | null, string | null, string | null];
}

type Text = v.GenericSchema<unknown, string>;

function text(maxLength: number): Text {
  return v.pipe(v.string(), v.maxLength(maxLength, `must have at most ${maxLength} characters`));
}

function filledText(maxLength: number): Text {
  return v.pipe(text(maxLength), v.regex(/\S/, "must not be blank"));
}

function onePerPad<Item>(
  item: v.GenericSchema<unknown, Item>,
  last = item,
): v.GenericSchema<unknown, [Item, Item, Item]> {
  return v.pipe(list(v.unknown(), 3, 3), v.tuple([item, item, last]));
}

export const PAD_INDEX: v.GenericSchema<unknown, PadIndex> = v.picklist(PAD_INDEXES);

const THIRD_OPTION = v.pipe(text(LIMITS.option), v.regex(/^$|\S/, "must not be blank"));

const QUESTION = v.pipe(
  v.strictObject({
    prompt: filledText(LIMITS.sentence),
    figure: v.optional(PICTURE),
    options: onePerPad(filledText(LIMITS.option), THIRD_OPTION),
    answer: PAD_INDEX,
    hint: text(LIMITS.sentence),
    skill: v.optional(filledText(LIMITS.sentence)),
    kind: v.optional(filledText(LIMITS.sentence)),
    level: v.optional(v.picklist(LEVELS)),
    code: v.optional(filledText(LIMITS.option)),
    picture: v.optional(PICTURE),
    feedback: v.optional(onePerPad(text(LIMITS.sentence))),
    misconceptions: v.optional(onePerPad(v.nullable(filledText(LIMITS.sentence)))),
  }),
  v.forward(
    v.check(
      ({ options, answer }) => options.filter((option) => option.trim() === options[answer].trim()).length === 1,
      "must not repeat the right option, or a child could lose a life by choosing it",
    ),
    ["options"],
  ),
  v.forward(
    v.check(({ options, answer }) => options[answer] !== "", "must not be an empty option"),
    ["answer"],
  ),
);

export const QUESTIONS: v.GenericSchema<unknown, Question[]> = list(QUESTION, 1, LIMITS.questions);
