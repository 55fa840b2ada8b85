import type { PadIndex, State } from "@core/fractions";

export const PADS: readonly PadIndex[] = [0, 1, 2];

/** A question of two options has no third pad. */
export function padsOf(options: readonly string[]): PadIndex[] {
  return PADS.filter((pad) => options[pad]);
}

/** Whether the child has already tried this pad on the current question, and been wrong. */
export function wasMissed({ answers, questionIndex }: State, pad: PadIndex): boolean {
  return answers.some((answer) => answer.questionIndex === questionIndex && answer.pick === pad && !answer.correct);
}
