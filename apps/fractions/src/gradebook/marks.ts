import type { Report } from "@core/fractions/report";
import type { Outcome } from "./gradebook.ts";

/** A mark is this many digits in base 36. The engine's skills and misconceptions fill a small part of them. */
const DIGITS = 2;

export function outcomesIn({ questions }: Report): Outcome[] {
  return questions.map(({ question, skillName, rightFirstTime, misconception }) => ({
    skill: question.skill ?? "",
    skillName,
    isRight: rightFirstTime,
    misconception,
  }));
}

/** The marks for these outcomes, and the legend with whichever of them it lacked. */
export function toMarks(known: readonly Outcome[], outcomes: readonly Outcome[]): { marks: string; legend: Outcome[] } {
  const legend = [...known];
  const marks = outcomes.map((outcome) => {
    const place = legend.findIndex(
      ({ skill, isRight, misconception }) =>
        skill === outcome.skill && isRight === outcome.isRight && misconception?.id === outcome.misconception?.id,
    );
    return (place < 0 ? legend.push(outcome) - 1 : place).toString(36).padStart(DIGITS, "0");
  });
  return { marks: marks.join(""), legend };
}

/** One that the legend lacks is left out, so a stored class is checked with `fitsLegend`. */
export function fromMarks(legend: readonly Outcome[], marks: string): Outcome[] {
  const outcomes = [];
  for (let at = 0; at < marks.length; at += DIGITS) {
    const outcome = legend[Number.parseInt(marks.slice(at, at + DIGITS), 36)];
    if (outcome) outcomes.push(outcome);
  }
  return outcomes;
}

export function fitsLegend(legend: readonly Outcome[], marks: string): boolean {
  return fromMarks(legend, marks).length * DIGITS === marks.length;
}
