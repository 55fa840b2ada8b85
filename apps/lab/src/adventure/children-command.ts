import { TICKS_PER_SECOND } from "@core/fractions";
import type { Command } from "commander";
import { seedOption, wholeNumber, workersOption } from "../flags.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { type Batch, playBatch, type Tally } from "./children.ts";
import { MISCONCEPTIONS } from "./habits/habits.ts";
import { levelsNamed } from "./level-names.ts";

/** As shares of the levels played. */
const GOALS = { guesserBelow: 0.01, namedAtLeast: 0.9 };
/** The share of the seeds that the others play. The knower plays them all, since one failure of hers is a fault. */
const SHARES = { guesser: 0.25, misconception: 0.05 };

interface Flags extends Reporting {
  readonly seeds: number;
  readonly seed: number;
  readonly workers: number;
}

export function childrenCommand(): Command {
  return reportingCommand("children", "let simulated children play the adventure's levels, and check what they earn")
    .argument("[levels...]", "ids of levels or islands; all by default")
    .option("--seeds <n>", "how many seeds each level is played on", wholeNumber(1, 1_000_000), 100)
    .addOption(seedOption("the first seed; the rest spread from it over the whole 32-bit range"))
    .addOption(workersOption())
    .action(playAll);
}

async function playAll(names: string[], flags: Flags): Promise<void> {
  const levels = levelsNamed(names);
  const seeds = Array.from({ length: flags.seeds }, (_, index) => nthSeed(flags.seed, index));
  const some = (share: number): number[] => seeds.slice(0, Math.ceil(seeds.length * share));
  const jobs = levels.flatMap((level): Batch[] => [
    { child: "knower", level, seeds },
    { child: "guesser", level, seeds: some(SHARES.guesser) },
    ...MISCONCEPTIONS.map((child) => ({ child, level, seeds: some(SHARES.misconception) })),
  ]);
  const tallies: Tally[] = [];
  await runOnThreads({
    module: new URL("children.ts", import.meta.url),
    run: playBatch,
    jobs,
    workers: flags.workers,
    collect: (tally: Tally) => `${tallies.push(tally)} of ${jobs.length} batches`,
  });

  const sum = (child: string, level?: string): { played: number; hits: number; ticks: number } => {
    const own = tallies.filter((tally) => tally.child === child && (!level || tally.level === level));
    const total = (key: "played" | "hits" | "ticks"): number => own.reduce((all, tally) => all + tally[key], 0);
    return { played: total("played"), hits: total("hits"), ticks: total("ticks") };
  };
  const [knower, guesser] = [sum("knower"), sum("guesser")];
  const misconceptions = MISCONCEPTIONS.map((id) => ({ id, ...sum(id) })).filter(({ played }) => played > 0);
  const faults = tallies.flatMap((tally) => tally.faults);
  const goals = {
    "The knower finishes every level with three stars":
      faults.length === 0 && knower.hits === levels.length * seeds.length,
    "The guesser gets three stars in under 1% of levels": guesser.hits < GOALS.guesserBelow * guesser.played,
    "Each misconception is named nine times in ten": misconceptions.every(
      ({ hits, played }) => hits >= GOALS.namedAtLeast * played,
    ),
  };
  const ratio = ({ hits, played }: { hits: number; played: number }): string => `${hits} of ${played}`;
  const byLevel = levels.map((level) => ({ level, knower: sum("knower", level), guesser: sum("guesser", level) }));
  report(flags, { levels: byLevel, misconceptions, goals, faults }, [
    ...table([
      ["Three stars", "knower", "guesser", "knower's seconds"],
      ...[...byLevel, { level: "all", knower, guesser }].map((row) => [
        row.level,
        ratio(row.knower),
        ratio(row.guesser),
        Math.round(row.knower.ticks / row.knower.played / TICKS_PER_SECOND),
      ]),
    ]),
    "",
    ...table([["Misconception", "named"], ...misconceptions.map((row) => [row.id, ratio(row)])]),
    "",
    ...faults.slice(0, 20),
    ...Object.entries(goals).map(([goal, holds]) => `${holds ? "holds" : "FAILS"}  ${goal}`),
  ]);
  if (!Object.values(goals).every(Boolean)) process.exitCode = 1;
}
