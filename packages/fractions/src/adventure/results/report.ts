import { TICKS_PER_SECOND } from "../../platformer/world.ts";
import type { Question } from "../../questions/question.ts";
import { diagnosisOf, type QuestionResult, type Report, reportOn } from "../../report/report.ts";
import { SYLLABUS_2 } from "../../rules/syllabus-2.ts";
import type { State } from "../model/state.ts";
import { rulesetOf, taskOf } from "../play/layout.ts";
import { problemsByRound } from "../play/problems.ts";
import { type Choices, choicesOf, parseChoices } from "./choices.ts";

/**
 * What a level, finished or not, shows of a child's understanding, in the form that questions are reported in. Each
 * problem that got an attempt is a question, whose one option is its right answer. Lessons are left out.
 */
export function createReport(played: State | Choices): Report {
  const choices = "plan" in Object(played) ? choicesOf(played as State) : parseChoices(played);
  const ruleset = rulesetOf(choices);
  const problems = problemsByRound(ruleset, choices.seed, choices.challenges);
  const results = choices.challenges.flatMap(({ task, difficulty, lesson, rounds }, index) => {
    const { mechanic, skill, code } = taskOf(ruleset, task);
    return rounds.flatMap(({ answers, ticks }, round): QuestionResult[] => {
      const problem = problems[index]?.[round];
      if (lesson || !problem) return [];
      const verdicts = answers.map((answer) => mechanic.judge(problem, answer));
      const [first, last] = [verdicts[0], verdicts.at(-1)];
      if (!first || !last) return [];
      const key = mechanic.judge(problem, mechanic.solution(problem));
      const question: Question = {
        prompt: `${problem.prompt} ${problem.description}`,
        options: [key.written, "", ""],
        answer: 0,
        hint: key.why,
        skill,
        kind: task,
        level: difficulty,
        code,
      };
      return [
        {
          question,
          skillName: SYLLABUS_2.curriculum[skill]?.name ?? skill,
          chosen: verdicts.map(({ written }) => written),
          rightFirstTime: first.correct,
          solved: last.correct,
          seconds: Math.round(ticks / TICKS_PER_SECOND),
          misconception: diagnosisOf(SYLLABUS_2, first.misconception),
        },
      ];
    });
  });
  return reportOn(SYLLABUS_2, results);
}
