import { percentile } from "../percentile.ts";
import { progress, table } from "../report.ts";
import type { Section } from "./section.ts";
import { yardstick } from "./yardstick.ts";

const ROUNDS = { warmUp: 5, timed: 31 };
const TURN_MS = 100;

/** Does a little work, and returns how many operations that was. */
export type Workload = () => number;

/**
 * Times each workload in turns with the yardstick. A shared machine's speed changes from one second to the next, so a
 * turn is compared with the yardstick's turn just before it, and the median of those ratios is what counts.
 */
export function againstYardstick(
  title: string,
  workloads: Record<string, Workload>,
  targets: Record<string, number> = {},
): Section {
  const results = Object.entries(workloads).map(([name, workload]) => {
    progress(`timing ${name}`);
    const { own, other, ratio } = inTurns(workload, yardstick);
    return { name, perSecond: own, searchesPerSecond: other, perSearch: ratio, target: targets[name] };
  });
  const rows = results.map((result) => [
    result.name,
    result.perSecond,
    result.searchesPerSecond,
    result.perSearch,
    result.target ?? "",
  ]);
  return {
    results,
    lines: table([[title, "a second", "searches a second", "per search", "target"], ...rows]),
    overBudget: results.filter(({ perSearch, target = 0 }) => perSearch < target).map(({ name }) => name),
  };
}

/** The median operations a second of two workloads that take turns, and the median of their ratio. */
export function inTurns(workload: Workload, reference: Workload): { own: number; other: number; ratio: number } {
  const rounds = Array.from({ length: ROUNDS.warmUp + ROUNDS.timed }, () => ({
    other: perSecond(reference),
    own: perSecond(workload),
  })).slice(ROUNDS.warmUp);
  const median = (figure: (round: (typeof rounds)[number]) => number): number => percentile(rounds.map(figure), 0.5);
  return {
    own: Math.round(median(({ own }) => own)),
    other: Math.round(median(({ other }) => other)),
    ratio: Number(median(({ own, other }) => own / other).toPrecision(3)),
  };
}

function perSecond(workload: Workload): number {
  const start = performance.now();
  let operations = 0;
  while (performance.now() - start < TURN_MS) operations += workload();
  return (1000 * operations) / (performance.now() - start);
}
