// Which question comes next, from the answers so far.
import { Dice, seedRandom } from "@core/kit";
import type { Question } from "../question.ts";
import { compose, STREAMS } from "./compose.ts";
import { LEVELS, type Level, type Skill } from "./curriculum.ts";

/** Each skill has a ladder of four rungs to a level. */
const RUNGS_PER_LEVEL = 4;
export const TOP_RUNG: number = RUNGS_PER_LEVEL * LEVELS.length - 1;
/**
 * Rungs gained by a first answer, in its own skill and in the others. Two right answers climb a level and one miss
 * drops one. The others move too, or a short round over many skills would never leave its first level.
 */
const CLIMB = { right: { own: 2, others: 1 }, wrong: { own: -RUNGS_PER_LEVEL, others: -1 } };
/** Questions between a miss and the return of its kind. */
const REVIEW_GAP = 2;

/** A missed kind of question, which comes back once `due` questions have been asked. */
interface Review {
  readonly skill: Skill;
  readonly kind: string;
  readonly due: number;
}

/** What practice knows of the child. A restart keeps it. It is replaced rather than changed, so clones share it. */
export interface Practice {
  readonly skills: readonly Skill[];
  /** Questions in a round. */
  readonly count: number;
  /** Questions asked in all rounds. */
  readonly asked: number;
  /** For each of `skills`, from 0 to 11. Every four rungs are a level. */
  readonly rungs: readonly number[];
  /** Oldest first. */
  readonly reviews: readonly Review[];
}

export function startPractice(skills: readonly Skill[], count: number, level: Level): Practice {
  return { skills, count, asked: 0, rungs: skills.map(() => (level - 1) * RUNGS_PER_LEVEL), reviews: [] };
}

/** Takes in the first answer to a question. Later ones say little, being a choice between the options left. */
export function learn(practice: Practice, { skill: asked, kind }: Question, correct: boolean): Practice {
  const { own, others } = CLIMB[correct ? "right" : "wrong"];
  const rungs = practice.rungs.map((rung, index) =>
    Math.max(0, Math.min(rung + (practice.skills[index] === asked ? own : others), TOP_RUNG)),
  );
  const reviews = practice.reviews.filter((review) => review.skill !== asked || review.kind !== kind);
  const skill = practice.skills.find((id) => id === asked);
  if (!correct && skill && kind) reviews.push({ skill, kind, due: practice.asked + REVIEW_GAP });
  return { ...practice, rungs, reviews };
}

/** The round's questions with one more, and the practice that has asked it. */
export function ask(
  seed: number,
  practice: Practice,
  round: readonly Question[],
): { practice: Practice; questions: Question[] } {
  const { skills, asked, rungs } = practice;
  const review = dueReview(practice, round);
  const skill = review?.skill ?? leastAsked(new Dice(seedRandom(seed, STREAMS.skills, asked)), skills, round);
  const level = LEVELS[Math.floor((rungs[skills.indexOf(skill)] ?? 0) / RUNGS_PER_LEVEL)] ?? 1;
  const question = compose({ seed, index: asked, skill, level, kind: review?.kind, earlier: round });
  return { practice: { ...practice, asked: asked + 1 }, questions: [...round, question] };
}

/** A review comes early if the round would otherwise end without it. */
function dueReview({ count, asked, reviews }: Practice, round: readonly Question[]): Review | undefined {
  const [oldest] = reviews;
  return oldest && (oldest.due <= asked || count - round.length <= reviews.length) ? oldest : undefined;
}

function leastAsked(dice: Dice, skills: readonly Skill[], round: readonly Question[]): Skill {
  const times = skills.map((skill) => round.filter((question) => question.skill === skill).length);
  const fewest = Math.min(...times);
  return dice.pick(skills.filter((_, index) => times[index] === fewest));
}
