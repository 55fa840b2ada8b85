// The same questions in several orders, so that neighbours cannot copy.
import type { PadIndex, Question } from "@core/fractions";
import { type Row, rowsOf, withOptionsShuffled } from "@core/fractions/packs";
import { Dice, seedRandom, shuffled } from "@core/kit";

export const VERSION_LETTERS = "ABCD";
const SHUFFLES = 30;
const MOST_SEED = 0xffff;
const CODE_RANGE = 9973;

/** What paper shows of a question. */
export type Item = Pick<Question, "prompt" | "figure" | "options" | "answer" | "hint" | "level">;

export interface Version {
  readonly letter: string;
  /** Printed on the sheet and on its key, which belong together only if it is the same on both. */
  readonly code: string;
  readonly items: readonly Item[];
}

/**
 * Each is the same whenever it is printed, however many follow it. The first keeps the lesson's order, and the options
 * as a teacher wrote them. Generated questions come from several lists, so their right answers are spread afresh.
 */
export function versionsOf(questions: readonly Question[], count: number, keepsOrder: boolean): Version[] {
  const orders: number[][] = [];
  const areGenerated = questions.every(({ kind }) => kind);
  return [...VERSION_LETTERS.slice(0, count)].map((letter, index) => {
    const dice = new Dice(seedRandom(index, 0));
    const dealt = index === 0 && !areGenerated ? questions : withOptionsMoved(questions, dice);
    const order = index === 0 || keepsOrder ? [...questions.keys()] : newOrder(questions, orders, dice);
    orders.push(order);
    const items = order.flatMap((at) => dealt[at] ?? []);
    return { letter, code: codeOf(items), items };
  });
}

/** Of several shuffles, the one that leaves the fewest questions where an earlier version has them. Easy ones stay first. */
function newOrder(questions: readonly Question[], earlier: readonly number[][], dice: Dice): number[] {
  const levelAt = (index: number): number => questions[index]?.level ?? 0;
  const likeness = (order: readonly number[]): number =>
    earlier.reduce((sum, other) => sum + order.filter((at, place) => at === other[place]).length ** 2, 0);
  return Array.from({ length: SHUFFLES }, () =>
    shuffled([...questions.keys()], dice).sort((a, b) => levelAt(a) - levelAt(b)),
  ).reduce((best, order) => (likeness(order) < likeness(best) ? order : best));
}

/** Right answers are dealt to A, B and C in rounds, to the questions in a random order, so that no round shows. */
function withOptionsMoved(questions: readonly Question[], dice: Dice): Item[] {
  const turns = shuffled(questions, dice);
  const rows = withOptionsShuffled(rowsOf(turns), dice.between(0, MOST_SEED));
  return questions.map((question) => {
    const { prompt, figure, hint, level } = question;
    const { options, key } = rows[turns.indexOf(question)] as Row;
    return { prompt, figure, hint, level, options, answer: key as PadIndex };
  });
}

function codeOf(items: readonly Item[]): string {
  const text = JSON.stringify(items.map(({ prompt, figure, options, answer }) => [prompt, figure, options, answer]));
  return String([...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % CODE_RANGE, 0)).padStart(4, "0");
}
