// Which question comes next, from a learner's progress.
import { Dice, seedRandom } from "@core/kit";
import { compose, STREAMS } from "../generator/compose.ts";
import { hasKind, type Syllabus } from "../generator/syllabus.ts";
import {
  firstRung,
  learn,
  levelAt,
  NO_PROGRESS,
  type Pacing,
  type Progress,
  type Review,
} from "../progress/progress.ts";
import type { Level, Skill, Year } from "../questions/curriculum.ts";
import type { Question } from "../questions/question.ts";

/** A round's plan, and the progress in its skills. A restart keeps it. It is replaced rather than changed, so clones share it. */
export interface Practice {
  readonly skills: readonly Skill[];
  /** The school year that it is held to, if any. */
  readonly year?: Year;
  /** Questions in a round. */
  readonly count: number;
  /** Questions asked in all rounds. */
  readonly asked: number;
  /** For each of `skills`, from 0 to 11. Every four rungs are a level. */
  readonly rungs: readonly number[];
  /** Oldest first. */
  readonly reviews: readonly (Review & { readonly skill: Skill })[];
}

interface Plan extends Pick<Practice, "skills" | "year" | "count"> {
  /** Where a skill starts that the progress has no rung for. */
  readonly level: Level;
}

/** Takes up the part of `progress` that the plan and the syllabus have a use for. */
export function startPractice(syllabus: Syllabus, plan: Plan, progress: Progress): Practice {
  const { skills, year, count, level } = plan;
  return {
    skills,
    ...(year && { year }),
    count,
    asked: progress.asked,
    rungs: skills.map((skill) => progress.rungs[skill] ?? firstRung(level)),
    reviews: reviewsOf(skills, progress).filter(({ skill, kind }) => hasKind(syllabus, skill, kind, year)),
  };
}

export function progressIn({ skills, asked, rungs, reviews }: Practice): Progress {
  const bySkill = Object.fromEntries(skills.map((skill, index) => [skill, rungs[index] ?? 0]));
  return { ...NO_PROGRESS, asked, rungs: bySkill, reviews };
}

/** Takes in the first answer to a question. */
export function afterAnswer(practice: Practice, question: Question, correct: boolean, pacing: Pacing): Practice {
  const { skill = "", kind = "" } = question;
  const progress = learn(progressIn(practice), { skill, kind, correct }, pacing);
  const rungs = practice.skills.map((id) => progress.rungs[id] ?? 0);
  return { ...practice, rungs, reviews: reviewsOf(practice.skills, progress) };
}

/** The round's questions with one more, and the practice that has asked it. */
export function ask(
  syllabus: Syllabus,
  seed: number,
  practice: Practice,
  round: readonly Question[],
): { practice: Practice; questions: Question[] } {
  const { skills, year, asked, rungs } = practice;
  const review = dueReview(practice, round);
  const skill = review?.skill ?? leastAsked(new Dice(seedRandom(seed, STREAMS.skills, asked)), skills, round);
  const level = levelAt(rungs[skills.indexOf(skill)] ?? 0);
  const question = compose(syllabus, { seed, index: asked, skill, level, year, kind: review?.kind, earlier: round });
  return { practice: { ...practice, asked: asked + 1 }, questions: [...round, question] };
}

function reviewsOf(skills: readonly string[], { reviews }: Progress): Practice["reviews"] {
  return reviews.filter((review): review is Practice["reviews"][number] => skills.includes(review.skill));
}

/** A review comes early if the round would otherwise end without it. */
function dueReview(
  { count, asked, reviews }: Practice,
  round: readonly Question[],
): Practice["reviews"][number] | undefined {
  const [oldest] = reviews;
  return oldest && (oldest.due <= asked || count - round.length <= reviews.length) ? oldest : undefined;
}

function leastAsked(dice: Dice, skills: readonly Skill[], round: readonly Question[]): Skill {
  const times = skills.map((skill) => round.filter((question) => question.skill === skill).length);
  const fewest = Math.min(...times);
  return dice.pick(skills.filter((_, index) => times[index] === fewest));
}
