// One lesson in full: its games are played again by the engine, to show the very questions and what was chosen.
import type { Question } from "@core/fractions";
import type { QuestionResult, Report } from "@core/fractions/report";
import { reportOf } from "../hand-in/replay.ts";
import { grouped, inOrder, isFixed, percentOf, type Tally } from "./evidence.ts";
import type { KeptLesson, Pupil, Result, SchoolClass } from "./gradebook.ts";
import { pupilsFor } from "./pupils.ts";
import { playIn } from "./results.ts";

const HARDEST_SHOWN = 5;

export interface Answered {
  readonly pupil: number;
  readonly startedAt: number;
  /** The question's place in its game, from 1. */
  readonly number: number;
  readonly result: QuestionResult;
}

export interface HardQuestion {
  /** Where everyone gets different numbers, one that was missed, to stand for its kind. */
  readonly question: Question;
  /** In a fixed list. */
  readonly number?: number;
  readonly tally: Tally;
  /** The commonest first miss: the option in a fixed list, and the thinking behind it if that is known. */
  readonly miss: { readonly option?: string; readonly reason?: string; readonly times: number };
}

const reports = new WeakMap<Result, Report | undefined>();

function reportIn({ plan }: KeptLesson, result: Result): Report | undefined {
  if (!reports.has(result)) {
    const play = playIn(result);
    reports.set(result, play && reportOf(plan, play));
  }
  return reports.get(result);
}

/** The questions that count, as `evidenceIn` counts them, oldest game first. */
export function answersTo(lesson: KeptLesson): Answered[] {
  const reached = new Map<number, number>();
  return inOrder(lesson).flatMap((game) => {
    const [pupil, startedAt] = game;
    const questions = reportIn(lesson, game)?.questions ?? [];
    const seen = reached.get(pupil) ?? 0;
    if (isFixed(lesson)) reached.set(pupil, Math.max(seen, questions.length));
    return questions.map((result, index) => ({ pupil, startedAt, number: index + 1, result })).slice(seen);
  });
}

/** The most missed first, of those with enough answers. */
export function hardestIn(lesson: KeptLesson): HardQuestion[] {
  const fixed = isFixed(lesson);
  const kinds = grouped(answersTo(lesson), ({ number, result: { question } }) =>
    fixed ? number : `${question.skill} ${question.kind}`,
  );
  return [...kinds.values()]
    .flatMap((answers): HardQuestion[] => {
      const misses = answers.filter(({ result }) => !result.rightFirstTime);
      const tally = { asked: answers.length, right: answers.length - misses.length };
      const alike = grouped(misses, ({ result }) => (fixed ? result.chosen[0] : result.misconception?.id));
      const [commonest = []] = [...alike.values()].sort((a, b) => b.length - a.length);
      const [example] = commonest;
      if (!example || percentOf(tally) === undefined) return [];
      const { question, chosen, misconception } = example.result;
      const miss = { option: fixed ? chosen[0] : undefined, reason: misconception?.text, times: commonest.length };
      return [{ question, number: fixed ? example.number : undefined, tally, miss }];
    })
    .sort((a, b) => a.tally.right / a.tally.asked - b.tally.right / b.tally.asked)
    .slice(0, HARDEST_SHOWN);
}

export type Standing = "finished" | "begun" | "missing";

/** Everyone who is expected to hand the lesson in, by name. Islands are finished once each of their levels is. */
export function rollOf(schoolClass: SchoolClass, lesson: KeptLesson): { pupil: Pupil; standing: Standing }[] {
  const games = grouped(lesson.results, ([pupil]) => pupil);
  return pupilsFor(schoolClass, lesson).map((pupil) => ({ pupil, standing: standingIn(lesson, games.get(pupil.id)) }));
}

export function standingIn({ plan }: KeptLesson, games: readonly Result[] = []): Standing {
  if (games.length === 0) return "missing";
  const over = games.flatMap((game) => playIn(game) ?? []).filter(({ isOver }) => isOver);
  const levels = "islands" in plan ? plan.islands : [];
  const isDone = (level: string): boolean => over.some((play) => "choices" in play && play.choices.level === level);
  return over.length > 0 && levels.every(isDone) ? "finished" : "begun";
}
