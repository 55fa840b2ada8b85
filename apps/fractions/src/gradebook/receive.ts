import { type HandIn, NO_LESSON } from "../hand-in/hand-in.ts";
import { playToText } from "../hand-in/packed-play.ts";
import { reportOf } from "../hand-in/replay.ts";
import { MAX_PUPILS } from "../lessons/schemas.ts";
import {
  findLesson,
  type Gradebook,
  type KeptLesson,
  LIMITS,
  type Result,
  replaced,
  type SchoolClass,
  withClass,
} from "./gradebook.ts";
import { withFreePlay } from "./library.ts";
import { outcomesIn, toMarks } from "./marks.ts";
import { findPupil, newPupil } from "./pupils.ts";
import { earlierOf, seedOf, withResult } from "./results.ts";

/** In seconds. A clock in the wrong time zone, or one that has drifted, is behind by less. */
const SLOW_CLOCK = 24 * 60 * 60;

export type Verdict =
  /** A game that was not known. */
  | "added"
  /** It took the place of an earlier hand-in of the same game. */
  | "updated"
  /** The same game is already there, as far or further. */
  | "repeated"
  /** The teacher has thrown this game away. */
  | "discarded"
  /** It has no answer yet. */
  | "empty"
  | "unknown-lesson"
  /** The engine cannot play these choices in that lesson. */
  | "unplayable"
  /** The class has no room for another name, or the lesson for another game of hers. */
  | "full";

export interface Receipt {
  readonly handIn: HandIn;
  readonly verdict: Verdict;
}

export interface Arrival {
  /** In whole seconds since 1970. */
  readonly now: number;
  /** The id of the class that takes levels played with no lesson. Without it, they are of an unknown lesson. */
  readonly classId?: number;
}

/** Files each hand-in under its lesson, in whatever class that is. Order and repeats make no difference. */
export function withHandIns(
  before: Gradebook,
  handIns: readonly HandIn[],
  { now, classId }: Arrival,
): { book: Gradebook; receipts: Receipt[] } {
  let book = before;
  const receipts = handIns.map((handIn): Receipt => {
    const found = handIn.lesson === NO_LESSON ? withFreePlay(book, classId) : findLesson(book, handIn.lesson);
    if (!found) return { handIn, verdict: "unknown-lesson" };
    const { verdict, changed } = file(found.schoolClass, found.lesson, handIn, now);
    if (changed) book = withClass(book, changed.id, () => changed);
    return { handIn, verdict };
  });
  return { book, receipts };
}

function file(
  schoolClass: SchoolClass,
  lesson: KeptLesson,
  { name, startedAt, play }: HandIn,
  now: number,
): { verdict: Verdict; changed?: SchoolClass } {
  const isSettled = lesson.settled?.includes(play.seed);
  const [owner] = (isSettled && lesson.results.find((result) => seedOf(result) === play.seed)) || [];
  if (isSettled && owner === undefined) return { verdict: "discarded" };
  const known = isSettled ? schoolClass.pupils.find(({ id }) => id === owner) : findPupil(schoolClass, name);
  const { earlier, isNews } = earlierOf(lesson.results, known?.id, play);
  if (!isNews) return { verdict: "repeated" };
  const games = lesson.results.filter(([pupil]) => pupil === known?.id).length;
  if (known ? !earlier && games >= LIMITS.gamesOfPupilInLesson : schoolClass.pupils.length >= MAX_PUPILS)
    return { verdict: "full" };
  const report = reportOf(lesson.plan, play);
  if (!report) return { verdict: "unplayable" };
  if (report.questions.length === 0) return { verdict: "empty" };

  const pupil = known ?? newPupil(schoolClass, name, false);
  const { marks, legend } = toMarks(schoolClass.legend, outcomesIn(report));
  const result: Result = [pupil.id, dateOf(startedAt, lesson, now), marks, playToText(play)];
  const lessons = replaced(schoolClass.lessons, lesson.id, () => ({
    ...lesson,
    results: withResult(lesson.results, result),
  }));
  const pupils = known ? schoolClass.pupils : [...schoolClass.pupils, pupil];
  return { verdict: earlier ? "updated" : "added", changed: { ...schoolClass, pupils, lessons, legend } };
}

/**
 * An old laptop's clock may be years out, and then only the arrival says when the game was. On one that is merely
 * slow, her next game may get a date that can be believed, and this one must stay before it.
 */
function dateOf(startedAt: number, { createdAt }: KeptLesson, now: number): number {
  return startedAt < createdAt - SLOW_CLOCK ? now : Math.min(Math.max(startedAt, createdAt), now);
}
