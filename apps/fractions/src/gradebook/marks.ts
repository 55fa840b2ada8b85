import type { Report } from "@core/fractions/report";
import type { Outcome } from "./gradebook.ts";

/** A mark is two of these digits, which reach several times further than all that the engine can ask. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const VALUES = new Map([...DIGITS].map((digit, value) => [digit, value]));

export function outcomesIn({ questions }: Report): Outcome[] {
  return questions.map(({ question, skillName, rightFirstTime, misconception }) => ({
    skill: question.skill ?? "",
    skillName,
    isRight: rightFirstTime,
    misconception,
    offered: [...new Set(question.misconceptions?.flatMap((id) => id ?? []))].sort(),
  }));
}

/** The marks for these outcomes, and the legend with whichever of them it lacked. */
export function toMarks(known: readonly Outcome[], outcomes: readonly Outcome[]): { marks: string; legend: Outcome[] } {
  const legend = [...known];
  const marks = outcomes.map((outcome) => {
    const found = legend.findIndex((other) => isSame(other, outcome));
    const place = found < 0 ? legend.push(outcome) - 1 : found;
    return DIGITS.charAt(place / DIGITS.length) + DIGITS.charAt(place % DIGITS.length);
  });
  return { marks: marks.join(""), legend };
}

function isSame(a: Outcome, b: Outcome): boolean {
  return (
    a.skill === b.skill &&
    a.isRight === b.isRight &&
    a.misconception?.id === b.misconception?.id &&
    String(a.offered) === String(b.offered)
  );
}

/** One that the legend lacks is left out, so a stored class is checked with `fitsLegend`. */
export function fromMarks(legend: readonly Outcome[], marks: string): Outcome[] {
  const digitAt = (index: number): number => VALUES.get(marks.charAt(index)) ?? Number.NaN;
  const outcomes = [];
  for (let at = 0; at < marks.length; at += 2) {
    const outcome = legend[digitAt(at) * DIGITS.length + digitAt(at + 1)];
    if (outcome) outcomes.push(outcome);
  }
  return outcomes;
}

export function fitsLegend(legend: readonly Outcome[], marks: string): boolean {
  return 2 * fromMarks(legend, marks).length === marks.length;
}
