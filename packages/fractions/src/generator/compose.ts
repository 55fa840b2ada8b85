import { Dice, seedRandom } from "@core/kit";
import type { Level, Skill, Year } from "../questions/curriculum.ts";
import { PAD_INDEXES, type PadIndex, type Question } from "../questions/question.ts";
import { shuffled } from "./draws.ts";
import type { Draft, Mistake } from "./kind.ts";
import type { Repeat } from "./repeats.ts";
import { kindsAt, kindsOf, type Syllabus } from "./syllabus.ts";

export const STREAMS = { numbers: 1, pads: 2, skills: 3, unique: 4 };
/** Each run of six questions uses each pad twice. In runs of three, the third could be worked out. */
const DEAL: readonly PadIndex[] = [...PAD_INDEXES, ...PAD_INDEXES];
const MOST_DRAFTS = 400;

interface Order {
  readonly seed: number;
  /** How many questions this seed has given before. */
  readonly index: number;
  readonly skill: Skill;
  readonly level: Level;
  readonly year?: Year;
  /** By default any of the level's, other than the one just asked unless it is the only one. */
  readonly kind?: string;
  readonly earlier: readonly Question[];
}

export function compose(syllabus: Syllabus, order: Order): Question {
  const { seed, index, skill, level: wanted, year, kind: review, earlier } = order;
  const dice = new Dice(seedRandom(seed, STREAMS.numbers, index));
  const recent = earlier.slice(-Math.max(...syllabus.repeats.map(({ memory }) => memory)));
  const previous = recent.filter((question) => question.skill === skill).at(-1)?.kind;
  const fitting =
    review === undefined
      ? kindsAt(syllabus, skill, wanted, year)
      : kindsOf(syllabus, skill).filter(([id]) => id === review);
  const others = fitting.length > 1 ? fitting.filter(([id]) => id !== previous) : fitting;
  const [kind, { code, levels, draft }] = dice.pick(others);
  const level = Math.max(Math.min(wanted, Math.max(...levels)), Math.min(...levels)) as Level;
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const drafted = draft(dice, level);
    const mistakes = twoMistakes(dice, drafted);
    if (mistakes && !syllabus.repeats.some((repeat) => drafts < repeat.drafts && isAmong(recent, drafted, repeat)))
      return { ...deal(drafted, mistakes, rightPad(seed, index)), skill, kind, level, ...(code && { code }) };
  }
  throw new Error(`No ${kind} question at level ${level} has two wrong options`);
}

function isAmong(recent: readonly Question[], draft: Draft, { memory, isRepeat }: Repeat): boolean {
  return recent.slice(-memory).some((question) => isRepeat(draft, question));
}

/** The most telling mistake and one other, of another misconception if there is one. No two options are worth the same. */
export function twoMistakes(dice: Dice, { right, mistakes }: Draft): Mistake[] | undefined {
  const worths = mistakes.map(([{ worth }]) => worth);
  const [first, ...rest] = mistakes.filter(
    ([{ worth }], index) => worth !== null && worth !== right.worth && worths.indexOf(worth) === index,
  );
  if (!first || rest.length === 0) return undefined;
  const others = rest.filter(([, misconception]) => misconception !== first[1]);
  return shuffled(dice, [first, dice.pick(others.length > 0 ? others : rest)]);
}

function rightPad(seed: number, index: number): PadIndex {
  const dice = new Dice(seedRandom(seed, STREAMS.pads, Math.floor(index / DEAL.length)));
  return shuffled(dice, DEAL)[index % DEAL.length] ?? 0;
}

export function deal({ prompt, figure, right, hint, picture }: Draft, mistakes: Mistake[], answer: PadIndex): Question {
  const onPads = <Cell>(forRight: Cell, forWrong: (mistake: Mistake) => Cell): [Cell, Cell, Cell] => {
    const cells = mistakes.map(forWrong);
    cells.splice(answer, 0, forRight);
    return cells as [Cell, Cell, Cell];
  };
  return {
    prompt,
    ...(figure && { figure }),
    options: onPads(right.text, ([{ text }]) => text),
    answer,
    hint,
    picture,
    feedback: onPads(hint, ([, , feedback]) => feedback),
    misconceptions: onPads<string | null>(null, ([, misconception]) => misconception),
  };
}
