import type { Answer } from "@core/fractions/adventure";
import type { Habits, ProblemOf } from "./habit.ts";

type Line = ProblemOf<"line">;

/** The digits on the sign. */
function read({ label }: Line): { wholes?: number; top?: number; bottom?: number; decimals?: string } {
  const [, wholes, top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(label) ?? [];
  if (top) return { wholes: wholes ? Number(wholes) : undefined, top: Number(top), bottom: Number(bottom) };
  const [before, decimals] = label.split(",");
  return { wholes: Number(before), decimals };
}

function at({ unit, length }: Line, value: number): Answer | undefined {
  return value >= 0 && value * unit <= length ? [Math.round(value * unit)] : undefined;
}

/** For a habit that only a plain fraction calls up. */
function ofFraction(
  place: (top: number, bottom: number, line: Line) => number | false,
): (line: Line) => Answer | undefined {
  return (line) => {
    const { wholes, top, bottom } = read(line);
    const value = wholes === undefined && top !== undefined && bottom !== undefined && place(top, bottom, line);
    return value === false ? undefined : at(line, value);
  };
}

export const LINE_HABITS: Habits<Line> = {
  // Where there are marks, she picks one between the ends, which is the luckier way to guess.
  guess: ({ snap, length }, pick) => [Math.round((1 + pick(Math.round(length / snap) - 1)) * snap)],
  misconceptions: {
    "counts-marks": ofFraction((top, bottom, { marks }) => marks === bottom && (top - 1) / bottom),
    "counts-the-rest": ofFraction((top, bottom, { unit, length }) => unit === length && (bottom - top) / bottom),
    "numerator-only": ofFraction((top, bottom, { marks }) => marks > bottom && top / marks),
    "swaps-terms": ofFraction((top, bottom) => top > bottom && bottom / top),
    "wrong-whole": (line) =>
      line.flag ? [line.length] : ofFraction((top, bottom, { unit, length }) => ((top / bottom) * length) / unit)(line),
    "ignores-wholes"(line): Answer | undefined {
      const { wholes, top = 0, bottom = 1, decimals } = read(line);
      return wholes && !line.flag ? at(line, decimals ? Number(`0.${decimals}`) : top / bottom) : undefined;
    },
    "reads-digits"(line): Answer | undefined {
      const { wholes, decimals } = read(line);
      return wholes === 0 && decimals?.length === 1 && line.marks < 10 ? at(line, 1 / Number(decimals)) : undefined;
    },
    "place-value"(line): Answer | undefined {
      const { decimals } = read(line);
      return decimals?.startsWith("0") ? at(line, Number(decimals) / 10) : undefined;
    },
  },
};
