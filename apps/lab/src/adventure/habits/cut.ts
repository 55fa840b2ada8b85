import type { Answer } from "@core/fractions/adventure";
import type { Habits, ProblemOf } from "./habit.ts";

type Cut = ProblemOf<"cut">;
type Habit = (problem: Cut) => Answer | undefined;

/** Cuts each whole into `parts` and takes `count` pieces from the left, if that can be done here. */
function taking({ parts: given, mostParts, wholes, uneven }: Cut, parts: number, count: number): Answer | undefined {
  const canCut = parts === given || (parts >= 1 && parts <= mostParts);
  const fits = Number.isInteger(count) && count >= 1 && count <= Math.min(12, wholes * (parts || uneven.length));
  return canCut && fits ? [parts, ...Array(count).keys()] : undefined;
}

/** For a habit that the fraction on a sign calls up. `ones` is the whole number before it, or 0. */
function ofSign(act: (problem: Cut, top: number, bottom: number, ones: number) => Answer | undefined | false): Habit {
  return (problem) => {
    const [, ones = 0, top, bottom] = /^(?:(\d) )?(\d+)\/(\d+)$/.exec(problem.label) ?? [];
    return (top && act(problem, Number(top), Number(bottom), Number(ones))) || undefined;
  };
}

/** For a habit of cutting, where the sign has a plain fraction to take and the wholes are still uncut. */
function ofCutting(cut: (top: number, bottom: number) => [parts: number, count: number]): Habit {
  return ofSign(
    (problem, top, bottom, ones) =>
      !ones && !problem.leaves && problem.parts === 1 && taking(problem, ...cut(top, bottom)),
  );
}

function ducklingsOf({ prompt }: Cut): number {
  return Number(/(\d+) patinhos/.exec(prompt)?.[1]);
}

export const CUT_HABITS: Habits<Cut> = {
  // She makes few cuts and takes less than all, which is the luckier way to guess.
  guess(problem, pick): Answer {
    const { mostParts, uneven, wholes } = problem;
    const parts = mostParts > 0 ? 2 + pick(5) : problem.parts;
    if (parts === 0) {
      const set = 1 + pick(2 ** uneven.length - 2);
      return [0, ...[...uneven.keys()].filter((piece) => (set >> piece) & 1)];
    }
    return [parts, ...Array(1 + pick(Math.min(8, wholes * parts - 1))).keys()];
  },
  misconceptions: {
    "counts-the-rest": ofSign((problem, top, bottom) => {
      const parts = problem.mostParts > 0 ? bottom : problem.parts;
      return problem.wholes === 1 && taking(problem, parts, (parts * (problem.leaves ? top : bottom - top)) / bottom);
    }),
    // She makes as many cuts as the denominator says.
    miscounts: ofCutting((top, bottom) => [bottom + 1, top]),
    "part-to-part": ofCutting((top, bottom) => [top + bottom, top]),
    "unequal-parts": ofSign((problem, top) => problem.parts === 0 && taking(problem, 0, top)),
    "numerator-only": ofSign((problem, top, bottom) => problem.parts > bottom && taking(problem, problem.parts, top)),
    "wrong-whole": ofSign(
      (problem, top, bottom, ones) => !ones && problem.wholes > 1 && taking(problem, bottom, top * problem.wholes),
    ),
    "swaps-terms": (problem) =>
      problem.craft === "cake"
        ? taking(problem, problem.wholes, ducklingsOf(problem))
        : ofCutting((top, bottom) => [top, bottom])(problem),
    "ignores-wholes"(problem): Answer | undefined {
      if (problem.craft !== "cake")
        return ofSign((_, top, bottom, ones) => ones > 0 && taking(problem, bottom, top))(problem);
      const parts = problem.mostParts > 0 ? ducklingsOf(problem) : problem.parts;
      return problem.wholes > 1 ? taking(problem, parts, parts / ducklingsOf(problem)) : undefined;
    },
  },
};
