// Where each pupil is in a live lesson, from the results in the gradebook and from who is in the room.
import { questionCount } from "@core/fractions";
import type { QuestionResult } from "@core/fractions/report";
import { nameKey } from "../../children/names.ts";
import type { KeptLesson, Pupil, Result, SchoolClass } from "../../gradebook/gradebook.ts";
import { findPupil, pupilsFor, strangersIn } from "../../gradebook/pupils.ts";
import { playIn } from "../../gradebook/results.ts";
import { reportOf } from "../../hand-in/replay.ts";
import { gameOf } from "../../lessons/lesson.ts";
import { lessonOfPlan, type Plan } from "../../lessons/plan.ts";
import type { Attendee } from "./register.ts";

/** Any of these marks a pupil as stuck. One slip does not. */
export const STUCK = { attemptsAtOneQuestion: 2, questionsMissedInARow: 3, silentMs: 120_000 };

export type Trouble =
  | { readonly kind: "attempts" | "run"; readonly count: number; readonly question: QuestionResult }
  | { readonly kind: "lives" }
  | { readonly kind: "silent"; readonly minutes: number };

export interface Standing {
  readonly name: string;
  /** Her name is not on the class list. */
  readonly isStranger: boolean;
  readonly stage: "absent" | "joined" | "playing" | "finished";
  /** How many devices are in the room under her name now. More than one usually means that someone tapped the wrong name. */
  readonly devices: number;
  /** She has been in the room, and her page is no longer heard from. */
  readonly isAway: boolean;
  /** Of the game that she is on: whether each question was right first time. */
  readonly marks: readonly boolean[];
  /** The step that she is on, counted from 1. */
  readonly step: number;
  /** The most steps that she has got past, which playing again does not undo. */
  readonly passed: number;
  /** How many times she has begun what she is playing now. */
  readonly tries: number;
  readonly trouble?: Trouble;
  readonly problem?: Attendee["problem"];
}

export interface Standings {
  /** A step is a question, or in a lesson of islands a level. */
  readonly steps: number;
  readonly hasLevels: boolean;
  /** By name, so that a pupil keeps her place. */
  readonly pupils: readonly Standing[];
}

interface Game {
  readonly seed: number;
  readonly isOver: boolean;
  readonly results: readonly QuestionResult[];
  /** Undefined for a game of questions. */
  readonly level?: string;
}

interface Row extends Pick<Standing, "name" | "isStranger"> {
  readonly played: Game[];
  readonly seats: Attendee[];
}

// The board is worked out at every answer. What follows from a part of the gradebook is kept until that part is replaced.
const called = new WeakMap<readonly Pupil[], Map<string, Pupil | undefined>>();
const games = new WeakMap<Result, Game | undefined>();
const lengths = new WeakMap<Plan, number>();

/** `removed` has the tokens of those who were taken out of the room. Neither they nor their games are counted. */
export function standingsOf(
  schoolClass: SchoolClass,
  lesson: KeptLesson,
  attendees: readonly Attendee[],
  now: number,
  removed: readonly string[] = [],
): Standings {
  const { plan } = lesson;
  const outside = attendees.filter(({ token }) => removed.includes(token));
  const isFromOutside = (pupil: Pupil, { seed }: Game): boolean =>
    outside.some(({ name, seeds }) => seeds.includes(seed) && pupilCalled(schoolClass, name) === pupil);
  const hasList = schoolClass.pupils.some(({ isListed }) => isListed);
  const strangers = strangersIn(schoolClass);
  const rows = new Map<Pupil | string, Row>();
  const rowOf = (pupil: Pupil | undefined, name: string): Row => {
    const key = pupil ?? nameKey(name);
    const isStranger = pupil ? strangers.includes(pupil) : hasList;
    const row = rows.get(key) ?? { name: pupil?.name ?? name, isStranger, played: [], seats: [] };
    rows.set(key, row);
    return row;
  };
  for (const pupil of pupilsFor(schoolClass, lesson)) rowOf(pupil, pupil.name);
  for (const result of lesson.results) {
    const [pupil, game] = [schoolClass.pupils.find(({ id }) => id === result[0]), gameIn(plan, result)];
    if (pupil && game && !isFromOutside(pupil, game)) rowOf(pupil, pupil.name).played.push(game);
  }
  for (const attendee of attendees)
    if (!outside.includes(attendee)) rowOf(pupilCalled(schoolClass, attendee.name), attendee.name).seats.push(attendee);
  const pupils = Array.from(rows.values(), ({ played, seats, ...who }) => ({
    ...who,
    ...progressOf(plan, played, seats, now),
  }));
  return {
    steps: stepsIn(plan),
    hasLevels: "islands" in plan,
    pupils: pupils.sort((a, b) => a.name.localeCompare(b.name, "pt")),
  };
}

function progressOf(
  plan: Plan,
  played: readonly Game[],
  seats: readonly Attendee[],
  now: number,
): Omit<Standing, "name" | "isStranger"> {
  const [latest] = [...seats].sort((a, b) => Number(b.isPresent) - Number(a.isPresent) || b.activeAt - a.activeAt);
  const game = played.find(({ seed }) => seed === latest?.seeds[0]) ?? played.at(-1);
  const { step, passed } =
    "islands" in plan ? placeInLevels(plan.islands, played, game) : placeInQuestions(played, game);
  const isFinished = step > stepsIn(plan);
  const playing = isFinished ? "finished" : "playing";
  const waiting = latest ? "joined" : "absent";
  const silentMs = latest?.isPresent ? now - latest.activeAt : 0;
  return {
    stage: game ? playing : waiting,
    devices: seats.filter(({ isPresent }) => isPresent).length,
    isAway: latest?.isPresent === false,
    marks: game?.results.map(({ rightFirstTime }) => rightFirstTime) ?? [],
    step,
    passed,
    tries: played.filter(({ level }) => level === game?.level).length,
    trouble: latest && !isFinished ? troubleIn(game, silentMs) : undefined,
    problem: seats.find(({ problem }) => problem)?.problem,
  };
}

/** One step past the last means that she has finished. */
type Place = Pick<Standing, "step" | "passed">;

function placeInQuestions(played: readonly Game[], game: Game | undefined): Place {
  const passedIn = ({ results }: Game): number => results.length - Number(results.at(-1)?.solved === false);
  return { step: 1 + (game ? passedIn(game) : 0), passed: Math.max(0, ...played.map(passedIn)) };
}

function placeInLevels(levels: readonly string[], played: readonly Game[], game: Game | undefined): Place {
  const isDone = (wanted: string): boolean => played.some(({ level, isOver }) => isOver && level === wanted);
  const place = levels.findIndex((level) => (game && !game.isOver ? level === game.level : !isDone(level)));
  return { step: 1 + (place < 0 ? levels.length : place), passed: levels.filter(isDone).length };
}

function troubleIn(game: Game | undefined, silentMs: number): Trouble | undefined {
  // A level has no lives, so it is over only when she has got to its end.
  if (game?.isOver && game.level === undefined) return { kind: "lives" };
  const results = game?.isOver === false ? game.results : [];
  const question = results.at(-1);
  if (question && !question.solved && question.chosen.length >= STUCK.attemptsAtOneQuestion)
    return { kind: "attempts", count: question.chosen.length, question };
  const missed = results.length - 1 - results.findLastIndex(({ rightFirstTime }) => rightFirstTime);
  if (question && missed >= STUCK.questionsMissedInARow) return { kind: "run", count: missed, question };
  return silentMs >= STUCK.silentMs ? { kind: "silent", minutes: Math.floor(silentMs / 60_000) } : undefined;
}

function pupilCalled(schoolClass: SchoolClass, name: string): Pupil | undefined {
  const known = called.get(schoolClass.pupils) ?? new Map<string, Pupil | undefined>();
  called.set(schoolClass.pupils, known);
  if (!known.has(name)) known.set(name, findPupil(schoolClass, name));
  return known.get(name);
}

function gameIn(plan: Plan, result: Result): Game | undefined {
  if (!games.has(result)) {
    const play = playIn(result);
    const results = play && reportOf(plan, play)?.questions;
    const level = play && "choices" in play ? play.choices.level : undefined;
    games.set(result, play && results && { seed: play.seed, isOver: play.isOver, results, level });
  }
  return games.get(result);
}

function stepsIn(plan: Plan): number {
  const known = lengths.get(plan);
  if (known !== undefined) return known;
  const lesson = lessonOfPlan(plan);
  const length = "islands" in lesson ? lesson.islands.length : questionCount(gameOf(lesson));
  lengths.set(plan, length);
  return length;
}

/** All that the projector is told, which is nothing about any one child. */
export interface ClassProgress {
  readonly joined: number;
  /** Of all the steps of all who have joined, from 0 to 1. */
  readonly share: number;
}

export function classProgress({ steps, pupils }: Standings): ClassProgress {
  const joined = pupils.filter(({ stage }) => stage !== "absent");
  return {
    joined: joined.length,
    share: joined.reduce((sum, { passed }) => sum + passed, 0) / Math.max(1, joined.length * steps),
  };
}
