import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  DIFFICULTIES,
  type Difficulty,
  ELEMENT_IDS,
  MAX_REPLAY_STEPS,
  MODES,
  type Mode,
  type Options,
} from "@core/snake";
import { type Command, InvalidArgumentError, Option } from "commander";
import { seedOption, wholeNumber, workersOption } from "../flags.ts";
import { percentile } from "../percentile.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { autoplayRun, type Plan, type Run } from "./autoplay-run.ts";

/** The last stage that brings in a new element. */
const LAST_LESSON = ELEMENT_IDS.length;

interface Flags extends Reporting {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly lastStage: number;
  readonly maxSteps: number;
  readonly perfect?: boolean;
  readonly board?: Options["board"];
  readonly powerUps: boolean;
  readonly save?: string;
  readonly workers: number;
}

export function autoplayCommand(): Command {
  return reportingCommand("autoplay", "let a bot play Snake, and report how far it gets and what kills it")
    .argument("[games]", "how many", wholeNumber(1, 1_000_000), 20)
    .addOption(new Option("--mode <name>", "what to play").choices(MODES).default("journey"))
    .addOption(
      new Option("--perfect", "let the perfect player fill Classic's board").implies({
        mode: "classic",
        lastStage: Number.MAX_SAFE_INTEGER,
        maxSteps: MAX_REPLAY_STEPS,
      }),
    )
    .option("--board <size>", "Classic's width and height, such as 30x30", parseBoard)
    .option("--no-power-ups", "leave out power-ups and golden apples")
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
  const meanSteps = Math.round(runs.reduce((sum, { steps }) => sum + steps, 0) / games);
  const pastLessons = runs.filter(({ stage }) => stage > LAST_LESSON).length;
  const outcomes: Record<string, number> = {};
  for (const { outcome } of runs) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  report(flags, { games, medians, meanSteps, pastStage14: pastLessons, outcomes, runs }, [
    `${games} games of ${flags.mode} on ${flags.difficulty}: median stage ${medians.stage}, score ${medians.score}, ${medians.steps} steps (mean ${meanSteps})`,
    ...(flags.mode === "journey" ? [`${pastLessons} got past stage ${LAST_LESSON}`] : []),
    ...table(Object.entries(outcomes).sort((a, b) => b[1] - a[1])),
  ]);
}

function* plans(games: number, flags: Flags): Generator<Plan> {
  const { mode, difficulty, board, powerUps, seed, lastStage, maxSteps } = flags;
  const bot = flags.perfect ? "perfect" : "autopilot";
  for (let game = 0; game < games; game++)
    yield { options: { mode, difficulty, board, powerUps, seed: nthSeed(seed, game) }, bot, lastStage, maxSteps };
}

function parseBoard(text: string): Options["board"] {
  const [, width, height] = /^(\d+)[x×](\d+)$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError("It must be like 30x30.");
  return { width: Number(width), height: Number(height) };
}
