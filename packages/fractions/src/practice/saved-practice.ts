import { ensure, integer, list } from "@core/kit";
import * as v from "valibot";
import { COUNTER } from "../counter.ts";
import { askable, hasKind, type Syllabus } from "../generator/syllabus.ts";
import { RUNG, reviewList } from "../progress/parse-progress.ts";
import { type Skill, YEARS } from "../questions/curriculum.ts";
import { LIMITS, type Question } from "../questions/question.ts";
import type { Practice } from "./practice.ts";

export const ROUND_LENGTH: v.GenericSchema<unknown, number> = integer(1, LIMITS.questions);

export function skillList(skills: readonly Skill[]): v.GenericSchema<unknown, Skill[]> {
  return v.pipe(
    list(v.picklist(skills), 1, skills.length),
    v.check((chosen) => new Set(chosen).size === chosen.length, "must not repeat a skill"),
  );
}

/** The schema of a state's `practice`. It goes with `checkPractice`. */
export function practiceSchema(syllabus: Syllabus): v.GenericSchema<unknown, Practice> {
  return v.strictObject({
    skills: skillList(syllabus.skills),
    year: v.optional(v.picklist(YEARS)),
    count: ROUND_LENGTH,
    asked: COUNTER,
    rungs: list(RUNG, 1, syllabus.skills.length),
    reviews: reviewList(v.picklist(syllabus.skills)),
  });
}

/** Any question of the round may come back as a review, so each must be of a kind that can be asked. */
export function checkPractice(syllabus: Syllabus, practice: Practice, round: readonly Question[]): void {
  const { skills, year, count, asked, rungs, reviews } = practice;
  const checkKind = (field: string, { skill: id, kind = "" }: Pick<Question, "skill" | "kind">): void => {
    const skill = skills.find((practised) => practised === id);
    ensure(skill !== undefined, `${field}.skill`, "is not being practised");
    ensure(hasKind(syllabus, skill, kind, year), `${field}.kind`, `is not a kind of ${skill} that is being practised`);
  };
  ensure(askable(syllabus, skills, year).length === skills.length, "state.practice.year", "must have every skill");
  ensure(round.length <= count, "state.practice.count", "must not be below the number of questions asked");
  ensure(asked >= 1, "state.practice.asked", "must count the question being asked");
  ensure(rungs.length === skills.length, "state.practice.rungs", "must have one for each skill");
  for (const [i, review] of reviews.entries()) checkKind(`state.practice.reviews[${i}]`, review);
  for (const [i, question] of round.entries()) checkKind(`state.questions[${i}]`, question);
}
