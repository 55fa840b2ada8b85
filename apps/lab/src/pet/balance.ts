import { createGame } from "@core/pet";
import type { Command } from "commander";
import { seedOption, wholeNumber, workersOption } from "../flags.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { CARERS } from "./carers.ts";
import { dayAt, judge, percent, shareOfOldAge } from "./goals.ts";
import { type Batch, HEIR, LEFT_ALONE, type Life, liveBatch, MASHING } from "./lives.ts";
import { judgeStory } from "./story-goals.ts";
import { type Modding, readModding, tablesWith } from "./tables-file.ts";

const BATCH_SEEDS = 50;
const MASHERS_SHOWN = 3;
const BARS = " ▁▂▃▄▅▆▇█";

interface Flags extends Reporting {
  readonly lives: number;
  readonly seed: number;
  readonly workers: number;
}

interface Summary {
  readonly carer: string;
  readonly days: { readonly shortest: number; readonly median: number; readonly longest: number };
  readonly oldAge: number;
  readonly causes: Record<string, number>;
  /** The share still alive at the start of each day. */
  readonly alive: number[];
}

export function balanceCommand(): Command {
  return reportingCommand(
    "balance",
    "let carers of several kinds raise Pingo, and chart how long he lives; fails if a balance goal is missed",
  )
    .argument("[file]", "a mod or whole tables, as JSON; the built-in tables by default")
    .option("--lives <count>", "lives for each carer", wholeNumber(1, 100_000), 1000)
    .addOption(seedOption("the first life's seed; the rest spread from it over the whole 32-bit range"))
    .addOption(workersOption())
    .action(balance);
}

async function balance(file: string | undefined, flags: Flags): Promise<void> {
  const modding = await readModding(file);
  const { actions, life, story } = tablesWith(modding);
  const heirs = createGame(modding).story ? [HEIR] : [];
  const mashers = Object.keys(actions).map((action) => MASHING + action);
  const outcomes = new Map(
    [...Object.keys(CARERS), ...heirs, LEFT_ALONE, ...mashers].map((carer): [string, Life[]] => [carer, []]),
  );
  await runOnThreads({
    module: new URL("lives.ts", import.meta.url),
    run: liveBatch,
    jobs: batches([...outcomes.keys()], flags, modding),
    workers: flags.workers,
    collect({ carer, lives }: ReturnType<typeof liveBatch>): string {
      outcomes.get(carer)?.push(...lives);
      return `${carer}: carer ${[...outcomes.keys()].indexOf(carer) + 1} of ${outcomes.size}`;
    },
  });

  const summaries = (carers: string[]): Summary[] =>
    carers.map((carer) => summarise(carer, outcomes.get(carer) ?? [], life.lastDay));
  const carers = summaries([...Object.keys(CARERS), ...heirs]);
  const bestMashers = summaries(mashers).sort(
    (a, b) => b.days.longest - a.days.longest || b.days.median - a.days.median,
  );
  const shown = [...carers, ...bestMashers.slice(0, MASHERS_SHOWN)];
  const goals = [...judge(outcomes), ...(story && heirs.length > 0 ? judgeStory(outcomes, story) : [])];
  report(flags, { lives: flags.lives, carers: [...carers, ...bestMashers], goals }, [
    `${flags.lives} lives for each carer. Of ${mashers.length} buttons mashed, the ${MASHERS_SHOWN} best are shown.`,
    "",
    ...tabulate(shown),
    "",
    ...chart(shown, life.lastDay),
    "",
    ...goals.map(({ goal, found, holds }) => `${holds ? "holds " : "MISSED"}  ${goal}: ${found}`),
  ]);
  if (goals.some(({ holds }) => !holds)) process.exitCode = 1;
}

function* batches(carers: readonly string[], { lives, seed }: Flags, modding: Modding): Generator<Batch> {
  const seeds = Array.from({ length: lives }, (_, index) => nthSeed(seed, index));
  for (const carer of carers)
    for (let first = 0; first < lives; first += BATCH_SEEDS)
      yield { carer, modding, seeds: seeds.slice(first, first + BATCH_SEEDS) };
}

function summarise(carer: string, lives: readonly Life[], lastDay: number): Summary {
  const causes: Record<string, number> = {};
  for (const cause of lives.map((life) => String(life.cause)).sort()) causes[cause] = (causes[cause] ?? 0) + 1;
  return {
    carer,
    days: { shortest: dayAt(lives, 0), median: dayAt(lives, 0.5), longest: dayAt(lives, 1) },
    oldAge: shareOfOldAge(lives),
    causes,
    alive: Array.from({ length: lastDay }, (_, index) => lives.filter(({ day }) => day > index).length / lives.length),
  };
}

function tabulate(summaries: readonly Summary[]): string[] {
  const rows = summaries.map(({ carer, days, oldAge, causes }) => {
    const [usual = ""] = Object.entries(causes).sort((a, b) => b[1] - a[1])[0] ?? [];
    return [carer, days.shortest, days.median, days.longest, percent(oldAge), usual];
  });
  return table([["day of death", "earliest", "median", "latest", "of old age", "usual cause"], ...rows]);
}

function chart(summaries: readonly Summary[], lastDay: number): string[] {
  const axis = Array.from({ length: Math.floor(lastDay / 5) }, (_, index) => String(5 * index + 5).padStart(10)).join(
    "",
  );
  // Rounding up keeps a last few survivors in sight.
  const bars = (alive: number[]): string => alive.map((share) => BARS.charAt(Math.ceil(share * 8)).repeat(2)).join("");
  return table([
    ["alive on day", axis.padEnd(2 * lastDay)],
    ...summaries.map(({ carer, alive }) => [carer, bars(alive)]),
  ]).map((line) => line.trimEnd());
}
