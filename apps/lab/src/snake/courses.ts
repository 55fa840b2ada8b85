import { COURSES, type Course, parseCourse } from "@core/snake/course";
import type { Command } from "commander";
import { readText } from "../files.ts";
import { wholeNumber, workersOption } from "../flags.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand, table } from "../report.ts";
import { type Outcome, tryCourse } from "./course-trial.ts";

const MAX_BYTES = 400_000;

interface Flags extends Reporting {
  readonly seeds: number;
  readonly clumsy?: boolean;
  readonly workers: number;
}

export function coursesCommand(): Command {
  return reportingCommand("courses", "check Snake courses and beat each on many seeds; fails if one is not beaten")
    .argument("[files...]", "courses in their text form; the twenty that come with the game by default")
    .option("--seeds <n>", "how many seeds to beat each on", wholeNumber(1, 10_000), 100)
    .option("--clumsy", "also count the seeds that a player with a person's faults clears")
    .addOption(workersOption())
    .action(prove);
}

async function prove(files: readonly string[], flags: Flags): Promise<void> {
  const { seeds, clumsy, workers } = flags;
  const courses = files.length > 0 ? await Promise.all(files.map(readCourse)) : COURSES;
  const outcomes: Outcome[] = [];
  let done = 0;
  await runOnThreads({
    module: new URL("course-trial.ts", import.meta.url),
    run: tryCourse,
    jobs: courses.map((course, index) => ({ index, course, seeds, clumsy })),
    workers,
    collect(outcome: Outcome): string {
      outcomes[outcome.index] = outcome;
      return `${++done} of ${courses.length} courses`;
    },
  });

  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  const rows = outcomes.map(({ name, stages, unsolved, solvedInMs, parMs, clumsyClears }) => [
    ...[name, stages, `${seeds - unsolved.length}/${seeds}`, solvedInMs?.map(seconds).join("–") ?? ""],
    ...[parMs === null ? "" : seconds(parMs), clumsy ? `${clumsyClears}/${seeds}` : ""],
  ]);
  const faults = outcomes.flatMap(({ name, problems, unsolved }) => [
    ...problems.map((problem) => `${name}, ${problem}`),
    ...(unsolved.length > 0 ? [`${name}: the solver gave up on seed ${unsolved.slice(0, 10).join(", ")}`] : []),
  ]);
  const headings = ["Course", "Stages", "Beaten", "Solver, s", "Par, s", clumsy ? "Clumsy" : ""];
  report(flags, outcomes, [...table([headings, ...rows]), ...faults]);
  if (faults.length > 0) process.exitCode = 1;
}

async function readCourse(file: string): Promise<Course> {
  const text = await readText(file, MAX_BYTES, "course");
  try {
    const course = parseCourse(text);
    return { ...course, name: course.name || "Untitled" };
  } catch (error) {
    throw new Error(`${file}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}
