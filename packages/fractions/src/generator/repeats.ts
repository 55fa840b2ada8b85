// The ways in which a new question can be too like an earlier one.
import { derived } from "@core/kit";
import type { Fraction } from "../questions/fraction.ts";
import type { Picture } from "../questions/picture.ts";
import type { Question } from "../questions/question.ts";
import type { Draft } from "./kind.ts";
import { CHILDREN } from "./wording.ts";

export interface Repeat {
  readonly isRepeat: (draft: Draft, earlier: Question) => boolean;
  /** How many questions back it looks. */
  readonly memory: number;
  /** How many drafts are tried before it is put up with, since a kind may have too few questions to avoid it. */
  readonly drafts: number;
}

const PEOPLE = new RegExp(`${CHILDREN.map(({ name }) => name).join("|")}|\\b[Ee]l[ae]\\b`, "g");
const withoutPeople = derived(({ prompt }: Pick<Draft, "prompt">) => prompt.replace(PEOPLE, ""));
const wordingOf = derived((asked: Pick<Draft, "prompt">) => withoutPeople(asked).replace(/[\d/,]+/g, ""));

export function hasSamePromptAndKey(draft: Draft, earlier: Question): boolean {
  return draft.prompt === earlier.prompt && hasSameKey(draft, earlier);
}

/** Another child's name does not make another question. Nor do other options, unless they hold its only numbers. */
export function isSameQuestion(draft: Draft, earlier: Question): boolean {
  return (
    withoutPeople(draft) === withoutPeople(earlier) &&
    isSamePicture(draft.figure, earlier.figure) &&
    (/\d/.test(draft.prompt) || hasSameKey(draft, earlier))
  );
}

/** Equal for two questions just when `isSameQuestion` holds. */
export function gistOf({ prompt, figure, options, answer }: Question): string {
  return JSON.stringify([prompt.replace(PEOPLE, ""), figure, /\d/.test(prompt) || options[answer]]);
}

/** Equal for two questions that differ at most in the order of their options. */
export function contentOf({ prompt, figure, options }: Question): string {
  return JSON.stringify([prompt, figure, [...options].sort()]);
}

/** The same sum, in any story. */
export function hasSameNumbers(draft: Draft, earlier: Question): boolean {
  return hasSameKey(draft, earlier) && isSamePicture(draft.picture, earlier.picture);
}

/** The same story, with any numbers. */
export function hasSameWording(draft: Draft, earlier: Question): boolean {
  return wordingOf(draft) === wordingOf(earlier);
}

/** Only the options tell them apart. */
export function looksTheSame(draft: Draft, earlier: Question): boolean {
  return draft.prompt === earlier.prompt && isSamePicture(draft.figure, earlier.figure);
}

function hasSameKey({ right }: Draft, { options, answer }: Question): boolean {
  return right.text === options[answer];
}

/** Field by field, since a saved game may hold its fields in another order. */
function isSamePicture(a?: Picture, b?: Picture): boolean {
  if (!a || !b) return a === b;
  const isSameFraction = ({ numerator, denominator }: Fraction, index: number): boolean =>
    numerator === b.fractions[index]?.numerator && denominator === b.fractions[index]?.denominator;
  return a.shape === b.shape && a.objects === b.objects && a.fractions.every(isSameFraction);
}
