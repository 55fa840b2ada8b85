import { CURRICULUM } from "../practice/curriculum.ts";
import { MISCONCEPTIONS } from "../practice/misconception.ts";
import type { Question } from "../question.ts";
import type { State } from "../state.ts";
import { TICKS_PER_SECOND } from "../world.ts";

const NO_SKILL = "Perguntas da turma";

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

interface Diagnosis {
  readonly id: string;
  /** A sentence for a teacher, in Portuguese. An id of your own stands for itself. */
  readonly text: string;
}

export interface SkillResult {
  /** Null for questions that name no skill. */
  readonly skill: string | null;
  readonly name: string;
  /** In the BNCC. */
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
export function createReport({ questions, answers }: State): Report {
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
        skillName: curriculumOf(question.skill).name,
        chosen: attempts.map(({ pick }) => question.options[pick]),
        rightFirstTime: first.correct,
        solved: last.correct,
        seconds,
        misconception: id ? { id, text: lookUp(MISCONCEPTIONS, id) ?? id } : null,
      },
    ];
  });
  const skills = [...new Set(results.map(({ question }) => question.skill))];
  return { questions: results, skills: skills.map((skill) => summarise(skill, results)) };
}

function summarise(skill: string | undefined, all: readonly QuestionResult[]): SkillResult {
  const results = all.filter(({ question }) => question.skill === skill);
  const rightFirstTime = results.filter((result) => result.rightFirstTime).length;
  const shown = results.flatMap(({ misconception }) => misconception ?? []);
  const [commonest = null] = shown
    .map((diagnosis) => ({ ...diagnosis, times: shown.filter(({ id }) => id === diagnosis.id).length }))
    .sort((a, b) => b.times - a.times);
  return {
    skill: skill ?? null,
    ...curriculumOf(skill),
    asked: results.length,
    rightFirstTime,
    percent: Math.round((100 * rightFirstTime) / results.length),
    misconception: commonest,
  };
}

function curriculumOf(skill = NO_SKILL): Pick<SkillResult, "name" | "codes"> {
  return lookUp(CURRICULUM, skill) ?? { name: skill, codes: [] };
}

function lookUp<Value>(table: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}
