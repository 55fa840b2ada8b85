import { advance } from "@core/fractions";
import { createReport as createLevelReport, InputError } from "@core/fractions/adventure";
import { createReport, type Report } from "@core/fractions/report";
import { gameOf, type Lesson } from "../lessons/lesson.ts";
import { lessonOfPlan, type Plan } from "../lessons/plan.ts";
import type { LevelPlay, Play, QuestionPlay } from "./hand-in.ts";

/** The report that the pupil's own page shows, worked out by the engine. Undefined if this is no game of that lesson. */
export function reportOf(plan: Plan, play: Play): Report | undefined {
  const lesson = lessonOfPlan(plan);
  if (!("islands" in lesson)) return "picks" in play ? questionReport(lesson, play) : undefined;
  if ("picks" in play) return undefined;
  return lesson.islands.length === 0 || lesson.islands.includes(play.choices.level) ? levelReport(play) : undefined;
}

function questionReport(lesson: Lesson, { seed, picks, seconds }: QuestionPlay): Report | undefined {
  // A fall into the sea costs a life and is no answer, so lives are left out of it.
  const state = gameOf({ ...lesson, lives: null }, seed);
  for (const pick of picks) {
    while (state.status === "playing" && state.lockTicks > 0) advance(state);
    advance(state, { pick });
  }
  const { questions, skills } = createReport(state);
  if (state.answers.length !== picks.length || questions.length !== seconds.length) return undefined;
  return { questions: questions.map((result, index) => ({ ...result, seconds: seconds[index] ?? 0 })), skills };
}

export function levelReport({ seed, choices }: LevelPlay): Report | undefined {
  try {
    return createLevelReport({ ...choices, seed });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
