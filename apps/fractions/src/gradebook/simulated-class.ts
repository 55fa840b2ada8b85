// Made-up pupils who really play, for the tests, the lab's tour and its benchmark.
import { advance, type PadIndex, type Question, type State } from "@core/fractions";
import { Dice, seedRandom } from "@core/kit";
import { type HandIn, playOf } from "../hand-in/hand-in.ts";
import { gameOf, type Lesson } from "../lessons/lesson.ts";
import { lessonOfPlan, NEWEST_RULES, type Plan } from "../lessons/plan.ts";
import type { Gradebook } from "./gradebook.ts";
import { withNewClass, withNewLesson } from "./library.ts";
import { withHandIns } from "./receive.ts";

const FIRST =
  "Ana Júlia,Bruno,Caio,Davi Lucca,Eloá,Fábio,Gabriela,Heitor,Iara,João Pedro,Kauã,Lívia,Maria Conceição,Nicolas,Otávio,Pérola,Raoni,Sofia,Théo,Valentina";
const LAST = ["Souza", "dos Santos Lima"];
export const NAMES: readonly string[] = LAST.flatMap((last) => FIRST.split(",").map((first) => `${first} ${last}`));

/** 1 March 2026, in seconds. */
export const TERM_START = 1_772_366_400;
const DAY = 86_400;
const HABITS = ["larger-denominator", "part-to-part", "counts-marks", "additive", undefined];

/** The misconception of the pupil at this place in `NAMES`. Every fifth has none. */
export function habitOf(pupil: number): string | undefined {
  return HABITS[pupil % HABITS.length];
}

/** Chooses a pad. `isFirst` is false once she has missed this question. */
export type Learner = (question: Question, isFirst: boolean) => PadIndex;

/** She falls for her `habit` whenever it is on offer, and otherwise knows `percent` of the answers and guesses the rest. */
export function learner(seed: number, percent: number, habit?: string): Learner {
  const dice = new Dice(seedRandom(seed, 0));
  return ({ answer, options, misconceptions }, isFirst) => {
    const tempting = habit ? (misconceptions?.indexOf(habit) ?? -1) : -1;
    if (isFirst && tempting >= 0) return tempting as PadIndex;
    return !isFirst || dice.between(1, 100) <= percent ? answer : (dice.between(0, options[2] ? 2 : 1) as PadIndex);
  };
}

/** Plays to the end, or stops after `most` attempts. */
export function played(lesson: Lesson, seed: number, choose: Learner, most = Number.POSITIVE_INFINITY): State {
  const state = gameOf(lesson, seed);
  for (let question = state.questions[0]; question; question = state.questions[state.questionIndex]) {
    if (state.status !== "playing" || state.answers.length >= most) break;
    for (let ticks = 60 + ((seed + state.tick) % 600); ticks > 0; ticks--) advance(state);
    advance(state, { pick: choose(question, state.answers.at(-1)?.questionIndex !== state.questionIndex) });
  }
  return state;
}

export function diagnostic(form: "A" | "B"): Plan {
  const title = `Diagnóstico do 5º ano, forma ${form}`;
  return { title, lives: null, rules: NEWEST_RULES, recipe: { kind: "diagnostic", year: 5, form } };
}

/** Class 1 after a term: a diagnostic, practice on one day after another, and the other diagnostic. Some are absent each day. */
export function simulatedGradebook(pupils: number, lessons: number, isAnyoneAbsent = true): Gradebook {
  const names = NAMES.slice(0, pupils);
  let book = withNewClass({ classes: [] }, { id: 1, name: "5º ano B", year: 5, names });
  for (let day = 0; day < lessons; day++) {
    const [id, createdAt] = [100 + day, TERM_START + day * DAY];
    const practice = {
      title: `Treino ${day}`,
      lives: null,
      rules: NEWEST_RULES,
      practice: { year: 5, count: 20 },
    } as const;
    const plan = day === 0 ? diagnostic("A") : day === lessons - 1 ? diagnostic("B") : practice;
    const handIns = names.flatMap((name, pupil): HandIn[] => {
      const luck = isAnyoneAbsent ? (7 * pupil + 3 * day) % 17 : -1;
      const seed = Math.imul(1000 * day + pupil + 1, 0x9e37_79b9) >>> 0;
      const choose = learner(seed, ((pupil * 37) % 70) + (50 * day) / lessons, habitOf(pupil));
      const state = played(lessonOfPlan(plan) as Lesson, seed, choose, luck === 5 ? 6 : undefined);
      return luck === 9 ? [] : [{ lesson: id, name, startedAt: createdAt + pupil, play: playOf(state) }];
    });
    book = withHandIns(withNewLesson(book, 1, { id, createdAt, plan }), handIns, { now: createdAt + DAY }).book;
  }
  return book;
}
