import { DIFFICULTIES, type Difficulty } from "@core/snake";
import { ARENAS, type Arena } from "@core/snake/match";
import { type Command, Option } from "commander";
import { seedOption, wholeNumber, workersOption } from "../flags.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand, table } from "../report.ts";
import { type Batch, emptyTally, playBatch, type Tally } from "./fairness-batch.ts";

/** About half a second of work. */
const BATCH_SIZE = 250;
/** Percentage points. Over 10,000 rounds, chance alone moves a share by about half of one. */
const TOLERANCE = 2;
const SEAT_COUNTS = ["2", "3", "4"];

interface Flags extends Reporting {
  readonly seed: number;
  readonly arena?: Arena[];
  readonly players?: string[];
  readonly cpu: Difficulty;
  readonly firstSeat?: Difficulty;
  readonly workers: number;
}

export function fairnessCommand(): Command {
  return reportingCommand(
    "fairness",
    `play Snake matches between equal CPUs; fails if a seat is over ${TOLERANCE} points from even`,
  )
    .argument("[rounds]", "for each arena and number of seats", wholeNumber(1), 10_000)
    .addOption(new Option("--arena <names...>", "only these arenas").choices(ARENAS))
    .addOption(new Option("--players <counts...>", "only these numbers of seats").choices(SEAT_COUNTS))
    .addOption(new Option("--cpu <difficulty>", "the CPU in every seat").choices(DIFFICULTIES).default("normal"))
    .addOption(
      new Option("--first-seat <difficulty>", "another CPU for the first seat, to compare the two").choices(
        DIFFICULTIES,
      ),
    )
    .addOption(seedOption("the first seed"))
    .addOption(workersOption())
    .action(measure);
}

async function measure(rounds: number, flags: Flags): Promise<void> {
  const counts = [...new Set(flags.players ?? SEAT_COUNTS)].map(Number);
  const totals = [...new Set(flags.arena ?? ARENAS)].flatMap((arena) =>
    counts.map((players) => emptyTally(arena, players)),
  );
  let played = 0;
  await runOnThreads({
    module: new URL("fairness-batch.ts", import.meta.url),
    run: playBatch,
    jobs: batchesFor(totals, rounds, flags),
    workers: flags.workers,
    collect(part: Tally): string {
      const total = totals.find(({ arena, bySeat }) => arena === part.arena && bySeat.length === part.bySeat.length);
      if (total) addTo(total, part);
      played += sum(part.bySeat) + part.draws;
      return `${played} of ${rounds * totals.length} rounds`;
    },
  });

  const results = totals.map(({ arena, bySeat, byStart, draws }) => ({
    arena,
    players: bySeat.length,
    draws,
    shares: sharesOf(bySeat),
    offEven: offEven(bySeat),
    startsOffEven: offEven(byStart),
  }));
  const worst = Math.max(...results.map((result) => result.offEven));
  const rows = results.map(({ arena, players, draws, shares, ...off }) => [
    arena,
    players,
    draws,
    shares.map((share) => share.toFixed(1)).join(" "),
    off.offEven.toFixed(2),
    off.startsOffEven.toFixed(2),
  ]);
  report(flags, { rounds, worst, results }, [
    ...table([["arena", "seats", "draws", "% of rounds won, by seat", "off even", "by corner"], ...rows]),
    `${rounds} rounds each: no seat is more than ${worst.toFixed(2)} points from even, and ${TOLERANCE} are allowed`,
  ]);
  if (worst > TOLERANCE) process.exitCode = 1;
}

function* batchesFor(
  totals: readonly Tally[],
  rounds: number,
  { seed, cpu, firstSeat = cpu }: Flags,
): Generator<Batch> {
  for (const { arena, bySeat } of totals) {
    const cpus = bySeat.map((_, seat) => (seat === 0 ? firstSeat : cpu));
    for (let done = 0; done < rounds; done += BATCH_SIZE)
      yield { arena, cpus, from: seed + done, until: seed + Math.min(rounds, done + BATCH_SIZE) };
  }
}

function addTo(total: Tally, part: Tally): void {
  total.draws += part.draws;
  for (const key of ["bySeat", "byStart"] as const)
    for (const [index, wins] of part[key].entries()) total[key][index] = (total[key][index] ?? 0) + wins;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Of the rounds that somebody won, in percent. */
function sharesOf(wins: readonly number[]): number[] {
  return wins.map((won) => (100 * won) / Math.max(1, sum(wins)));
}

function offEven(wins: readonly number[]): number {
  return Math.max(...sharesOf(wins).map((share) => Math.abs(share - 100 / wins.length)));
}
