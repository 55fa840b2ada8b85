import { list } from "@core/kit";
import * as v from "valibot";
import { PICTURE, type Picture } from "./picture.ts";
import { PAD_INDEXES, type PadIndex } from "./world.ts";

const MAX_QUESTIONS = 500;
/** In characters. */
const MAX_SENTENCE_LENGTH = 200;
const MAX_OPTION_LENGTH = 24;

export interface Question {
  readonly prompt: string;
  /** What the three pads show, from left to right. */
  readonly options: readonly [string, string, string];
  /** The index of the right option. */
  readonly answer: PadIndex;
  /** Shown after any answer, right or wrong. May be empty. */
  readonly hint: string;
  /** An id for what the question practises. */
  readonly skill?: string;
  /** Drawn beside the hint. */
  readonly picture?: Picture;
  /** What to tell a child who chose each option. */
  readonly feedback?: readonly [string, string, string];
}

type Text = v.GenericSchema<unknown, string>;

function text(maxLength: number): Text {
  return v.pipe(v.string(), v.maxLength(maxLength, `must have at most ${maxLength} characters`));
}

function filledText(maxLength: number): Text {
  return v.pipe(text(maxLength), v.regex(/\S/, "must not be blank"));
}

function onePerPad(item: Text): v.GenericSchema<unknown, [string, string, string]> {
  return v.pipe(list(v.unknown(), 3, 3), v.tuple([item, item, item]));
}

export const PAD_INDEX: v.GenericSchema<unknown, PadIndex> = v.picklist(PAD_INDEXES);

const QUESTION = v.pipe(
  v.strictObject({
    prompt: filledText(MAX_SENTENCE_LENGTH),
    options: onePerPad(filledText(MAX_OPTION_LENGTH)),
    answer: PAD_INDEX,
    hint: text(MAX_SENTENCE_LENGTH),
    skill: v.optional(filledText(MAX_SENTENCE_LENGTH)),
    picture: v.optional(PICTURE),
    feedback: v.optional(onePerPad(text(MAX_SENTENCE_LENGTH))),
  }),
  v.forward(
    v.check(
      ({ options, answer }) => options.filter((option) => option.trim() === options[answer].trim()).length === 1,
      "must not repeat the right option, or a child could lose a life by choosing it",
    ),
    ["options"],
  ),
);

export const QUESTIONS: v.GenericSchema<unknown, Question[]> = list(QUESTION, 1, MAX_QUESTIONS);
