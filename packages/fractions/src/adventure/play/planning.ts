// Fits a level to what one child has shown, and takes in what she shows.
import { learn, levelAt, type Progress } from "../../progress/progress.ts";
import type { GameEvent } from "../model/event.ts";
import { challengesIn, type LevelData, type Plan } from "../model/level.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { taskOf } from "./layout.ts";

export function planLevel(ruleset: Ruleset, level: LevelData, progress: Progress): Plan {
  const weak = weakTasks(ruleset, level, progress);
  const sections = level.sections.map((section) => {
    if ("run" in section) return section;
    const lesson = section.lesson ?? false;
    const task = (section.review && weak.shift()) || section.task;
    return { task, lesson, difficulty: levelAt(lesson ? 0 : (progress.rungs[taskOf(ruleset, task).skill] ?? 0)) };
  });
  return { name: level.name, island: level.island, sections };
}

/**
 * Tasks of earlier levels to bring back, most needed first: those that were missed and not yet put right, and then
 * one for each skill that is weak, here or in practice.
 */
function weakTasks(ruleset: Ruleset, level: LevelData, { rungs, reviews }: Progress): string[] {
  const index = ruleset.levels.indexOf(level);
  const earlier = index < 0 ? ruleset.levels : ruleset.levels.slice(0, index);
  const met = earlier.flatMap((data) => challengesIn(data).flatMap(({ task, lesson }) => (lesson ? [] : task)));
  const missed = reviews.map(({ kind }) => kind).filter((kind) => met.includes(kind));
  const weak = Object.entries(rungs)
    .filter(([skill, rung]) => levelAt(rung) < (reviews.some((review) => review.skill === skill) ? 3 : 2))
    .sort(([, a], [, b]) => a - b)
    .flatMap(([skill]) => met.find((task) => taskOf(ruleset, task).skill === skill) ?? []);
  return [...new Set([...missed, ...weak])];
}

export function learnFrom({ pacing }: Ruleset, progress: Progress, event: GameEvent): Progress {
  if (event.type !== "answered" || !event.counts) return progress;
  const { skill, task, correct } = event;
  const known = { ...progress, asked: progress.asked + 1, rungs: { [skill]: 0, ...progress.rungs } };
  return learn(known, { skill, kind: task, correct }, pacing);
}
