import { parse } from "@core/kit";
import * as v from "valibot";
import { rulesetOf, type State } from "../game/state.ts";
import type { Syllabus } from "../generator/syllabus.ts";
import { TICKS_PER_SECOND } from "../platformer/world.ts";
import type { Question } from "../questions/question.ts";

const NO_SKILL = "Perguntas da turma";

/** Enough of a state to tell it from any other argument. Whether it is sound is for `parseState` to say. */
const PLAYED = v.object({
  questions: v.array(v.object({ options: v.array(v.unknown()) })),
  answers: v.array(v.object({ questionIndex: v.number(), pick: v.number(), tick: v.number() })),
});

export interface QuestionResult {
  readonly question: Question;
  /** The skill's name, in Portuguese. */
  readonly skillName: string;
  /** The text of each option chosen, in order: one for each attempt. */
  readonly chosen: readonly string[];
  readonly rightFirstTime: boolean;
  /** Whether any attempt was right. */
  readonly solved: boolean;
  /** Whole seconds of play, from when it was asked to the last attempt. A pause does not count. */
  readonly seconds: number;
  /** What the first attempt suggests, if it was wrong and its option names a cause. */
  readonly misconception: Diagnosis | null;
}

/** A misconception, by id and in words. */
export interface Diagnosis {
  readonly id: string;
  /** A sentence for a teacher, in Portuguese. An id of your own stands for itself. */
  readonly text: string;
}

export interface SkillResult {
  /** Null for questions that name no skill. */
  readonly skill: string | null;
  readonly name: string;
  /** In the BNCC: those of the questions answered, or the skill's own if its questions name none. */
  readonly codes: readonly string[];
  readonly asked: number;
  readonly rightFirstTime: number;
  /** The share right at the first attempt, as a whole percentage. */
  readonly percent: number;
  /** The commonest, or the earliest of several as common, with the number of questions that showed it. */
  readonly misconception: (Diagnosis & { readonly times: number }) | null;
}

export interface Report {
  /** Those that got an answer, in the order asked. */
  readonly questions: readonly QuestionResult[];
  readonly skills: readonly SkillResult[];
}

/** What a game, finished or not, shows of a child's understanding. Only first attempts count: later ones choose among fewer options. */
export function createReport(state: State): Report {
  parse(PLAYED, state, "state");
  const { questions, answers } = state;
  const { syllabus } = rulesetOf(state);
  let askedAt = 0;
  const results = questions.flatMap((question, index): QuestionResult[] => {
    const attempts = answers.filter(({ questionIndex }) => questionIndex === index);
    const [first, last] = [attempts[0], attempts.at(-1)];
    if (!first || !last) return [];
    const seconds = Math.round((last.tick - askedAt) / TICKS_PER_SECOND);
    askedAt = last.tick;
    const id = first.correct ? null : question.misconceptions?.[first.pick];
    return [
      {
        question,
        skillName: curriculumOf(syllabus, question.skill).name,
        chosen: attempts.map(({ pick }) => question.options[pick]),
        rightFirstTime: first.correct,
        solved: last.correct,
        seconds,
        misconception: diagnosisOf(syllabus, id),
      },
    ];
  });
  return reportOn(syllabus, results);
}

export function diagnosisOf({ misconceptions }: Syllabus, id: string | null | undefined): Diagnosis | null {
  return id ? { id, text: lookUp(misconceptions, id) ?? id } : null;
}

/** Sums results up by skill. */
export function reportOn(syllabus: Syllabus, results: readonly QuestionResult[]): Report {
  const skills = [...new Set(results.map(({ question }) => question.skill))];
  return { questions: results, skills: skills.map((skill) => summarise(syllabus, skill, results)) };
}

function summarise(syllabus: Syllabus, skill: string | undefined, all: readonly QuestionResult[]): SkillResult {
  const results = all.filter(({ question }) => question.skill === skill);
  const rightFirstTime = results.filter((result) => result.rightFirstTime).length;
  const shown = results.flatMap(({ misconception }) => misconception ?? []);
  const [commonest = null] = shown
    .map((diagnosis) => ({ ...diagnosis, times: shown.filter(({ id }) => id === diagnosis.id).length }))
    .sort((a, b) => b.times - a.times);
  const { name, codes } = curriculumOf(syllabus, skill);
  const met = [...new Set(results.flatMap(({ question }) => question.code ?? []))].sort();
  return {
    skill: skill ?? null,
    name,
    codes: met.length > 0 ? met : codes,
    asked: results.length,
    rightFirstTime,
    percent: Math.round((100 * rightFirstTime) / results.length),
    misconception: commonest,
  };
}

function curriculumOf({ curriculum }: Syllabus, skill = NO_SKILL): Pick<SkillResult, "name" | "codes"> {
  return lookUp(curriculum, skill) ?? { name: skill, codes: [] };
}

function lookUp<Value>(table: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}
