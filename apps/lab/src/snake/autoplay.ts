import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIFFICULTIES, type Difficulty, MAX_REPLAY_STEPS, MODES, type Mode } from "@core/snake";
import { type Command, Option } from "commander";
import { seedOption, wholeNumber, workersOption } from "../flags.ts";
import { percentile } from "../percentile.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { autoplayRun, type Plan, type Run } from "./autoplay-run.ts";

/** The last stage that brings in a new element. */
const LAST_LESSON = 14;

interface Flags extends Reporting {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly lastStage: number;
  readonly maxSteps: number;
  readonly save?: string;
  readonly workers: number;
}

export function autoplayCommand(): Command {
  return reportingCommand("autoplay", "let the autopilot play Snake, and report how far it gets and what kills it")
    .argument("[games]", "how many", wholeNumber(1, 1_000_000), 20)
    .addOption(new Option("--mode <name>", "what to play").choices(MODES).default("journey"))
    .addOption(new Option("--difficulty <name>", "how hard").choices(DIFFICULTIES).default("normal"))
    .addOption(seedOption("the first game's seed; the rest spread from it over the whole 32-bit range"))
    .option("--last-stage <n>", "stop a game on reaching this stage, level or tier", wholeNumber(2), 100)
    .option("--max-steps <n>", "stop a game after this many steps", wholeNumber(1, MAX_REPLAY_STEPS), 50_000)
    .option("--save <folder>", "write each game's replay there")
    .addOption(workersOption())
    .action(autoplay);
}

async function autoplay(games: number, flags: Flags): Promise<void> {
  const runs: Omit<Run, "replay">[] = [];
  if (flags.save) mkdirSync(flags.save, { recursive: true });
  await runOnThreads({
    module: new URL("autoplay-run.ts", import.meta.url),
    run: autoplayRun,
    jobs: plans(games, flags),
    workers: flags.workers,
    collect({ replay, ...run }: Run): string {
      runs.push(run);
      if (flags.save)
        writeFileSync(join(flags.save, `${flags.mode}-${flags.difficulty}-${run.seed}.json`), JSON.stringify(replay));
      return `${runs.length} of ${games} games`;
    },
  });

  runs.sort((a, b) => a.seed - b.seed);
  const median = (figure: "stage" | "score" | "steps"): number =>
    percentile(
      runs.map((run) => run[figure]),
      0.5,
    );
  const medians = { stage: median("stage"), score: median("score"), steps: median("steps") };
  const pastLessons = runs.filter(({ stage }) => stage > LAST_LESSON).length;
  const outcomes: Record<string, number> = {};
  for (const { outcome } of runs) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  report(flags, { games, medians, pastStage14: pastLessons, outcomes, runs }, [
    `${games} games of ${flags.mode} on ${flags.difficulty}: median stage ${medians.stage}, score ${medians.score}, ${medians.steps} steps`,
    ...(flags.mode === "journey" ? [`${pastLessons} got past stage ${LAST_LESSON}`] : []),
    ...table(Object.entries(outcomes).sort((a, b) => b[1] - a[1])),
  ]);
}

function* plans(games: number, { mode, difficulty, seed, lastStage, maxSteps }: Flags): Generator<Plan> {
  for (let game = 0; game < games; game++)
    yield { options: { mode, difficulty, seed: nthSeed(seed, game) }, lastStage, maxSteps };
}
