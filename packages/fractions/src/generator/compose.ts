import { Dice, seedRandom } from "@core/kit";
import type { Level, Skill } from "../questions/curriculum.ts";
import { PAD_INDEXES, type PadIndex, type Question } from "../questions/question.ts";
import { shuffled } from "./draws.ts";
import type { Draft, Mistake } from "./kind.ts";
import { kindsOf, type Syllabus } from "./syllabus.ts";

export const STREAMS = { numbers: 1, pads: 2, skills: 3 };
/** Each run of six questions uses each pad twice. In runs of three, the third could be worked out. */
const DEAL: readonly PadIndex[] = [...PAD_INDEXES, ...PAD_INDEXES];
const DRAFTS = { avoidingRepeats: 20, most: 200 };

interface Order {
  readonly seed: number;
  /** How many questions this seed has given before. */
  readonly index: number;
  readonly skill: Skill;
  readonly level: Level;
  /** By default any of the level's, other than the one just asked unless it is the only one. */
  readonly kind?: string;
  readonly earlier: readonly Question[];
}

export function compose(
  syllabus: Syllabus,
  { seed, index, skill, level: wanted, kind: review, earlier }: Order,
): Question {
  const dice = new Dice(seedRandom(seed, STREAMS.numbers, index));
  const recent = earlier.slice(-syllabus.memory);
  const previous = recent.filter((question) => question.skill === skill).at(-1)?.kind;
  const fitting = Object.entries(kindsOf(syllabus, skill)).filter(([id, { levels }]) =>
    review === undefined ? levels.includes(wanted) : id === review,
  );
  const [kind, { levels, draft }] = dice.pick(fitting.length > 1 ? fitting.filter(([id]) => id !== previous) : fitting);
  const level = Math.max(Math.min(wanted, Math.max(...levels)), Math.min(...levels)) as Level;
  for (let drafts = 0; drafts < DRAFTS.most; drafts++) {
    const drafted = draft(dice, level);
    const mistakes = twoMistakes(dice, drafted);
    if (mistakes && (drafts >= DRAFTS.avoidingRepeats || !recent.some((question) => repeats(drafted, question))))
      return { ...deal(drafted, mistakes, rightPad(seed, index)), skill, kind, level };
  }
  throw new Error(`No ${kind} question at level ${level} has two wrong options`);
}

function repeats({ prompt, right }: Draft, question: Question): boolean {
  return prompt === question.prompt && right.text === question.options[question.answer];
}

/** The most telling mistake and one other, of another misconception if there is one. No two options are worth the same. */
function twoMistakes(dice: Dice, { right, mistakes }: Draft): Mistake[] | undefined {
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

function deal({ prompt, figure, right, hint, picture }: Draft, mistakes: Mistake[], answer: PadIndex): Question {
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
