import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import {
  advance,
  cloneState,
  createGame,
  createReplay,
  type Direction,
  MAX_REPLAY_STEPS,
  StageGenerator,
  verifyReplay,
} from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { percentile } from "../percentile.ts";
import { progress, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import type { Section } from "./section.ts";

/** How far past its share of the work a cost may seem to grow, for the noise of a shared machine. */
const SLACK = 1.25;
const ROUNDS = 21;
const SEEDS = 2000;

interface Cost {
  readonly ms: number;
  readonly kb: number;
}

interface Growth {
  readonly name: string;
  /** How many times more work the large size is. */
  readonly work: number;
  readonly usual: Cost;
  readonly large: Cost;
}

/** What Snake's work costs at its usual size, and at ten times that. */
export function benchGrowth(auditStages: number): Section {
  const results = [stages(), replays(), audits(auditStages)];
  const ratio = ({ usual, large }: Growth, cost: keyof Cost): number => large[cost] / usual[cost];
  const figures = (growth: Growth, cost: keyof Cost): string[] =>
    [growth.usual[cost], growth.large[cost], ratio(growth, cost)].map((figure) =>
      String(Number(figure.toPrecision(3))),
    );
  const rows = results.map((growth) => [growth.name, growth.work, ...figures(growth, "ms"), ...figures(growth, "kb")]);
  return {
    results,
    lines: table([["Growth", "work ×", "usual ms", "large ms", "time ×", "usual kB", "large kB", "memory ×"], ...rows]),
    overBudget: results
      .filter((growth) => Math.max(ratio(growth, "ms"), ratio(growth, "kb")) > SLACK * growth.work)
      .map(({ name }) => name),
  };
}

/** The median time of a task on each input, taken in turns. */
function inTurns<Input>(task: (input: Input) => unknown, inputs: readonly Input[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    inputs.map((input) => {
      const start = performance.now();
      task(input);
      return performance.now() - start;
    }),
  );
  return inputs.map((_, index) =>
    percentile(
      rounds.map((times) => times[index] ?? 0),
      0.5,
    ),
  );
}

/** A stage is built with no earlier one, so a later stage is no more work. Its memory is its size as JSON. */
function stages(): Growth {
  progress("timing stages 60 and 600");
  const build = (number: number): unknown[] =>
    Array.from({ length: SEEDS }, (_, index) => new StageGenerator(nthSeed(0, index)).stage(number));
  const [usual = 0, large = 0] = inTurns(build, [60, 600]);
  const cost = (ms: number, number: number): Cost => ({
    ms: ms / SEEDS,
    kb: JSON.stringify(build(number)).length / SEEDS / 1000,
  });
  return { name: "stage 60, 600", work: 1, usual: cost(usual, 60), large: cost(large, 600) };
}

/** A replay's memory is its own size, plus that of the state at its end. */
function replays(): Growth {
  progress(`recording ${MAX_REPLAY_STEPS} steps`);
  const turns = longJourney();
  const [short, long] = [turns.slice(0, MAX_REPLAY_STEPS / 10), turns];
  const [usual = 0, large = 0] = inTurns(verifyReplay, [createReplay({}, short), createReplay({}, long)]);
  const cost = (ms: number, played: Direction[]): Cost => {
    const state = createGame();
    for (const turn of played) advance(state, { turn });
    if (state.status !== "playing") throw new Error("The long run ended early");
    return { ms, kb: JSON.stringify([createReplay({}, played), state]).length / 1000 };
  };
  return {
    name: `replay of ${short.length}, ${long.length} steps`,
    work: 10,
    usual: cost(usual, short),
    large: cost(large, long),
  };
}

/** The autopilot, sent back to the start of the room whenever it dies. Its luck is new each time. */
function longJourney(): Direction[] {
  const autopilot = createAutopilot();
  const turns: Direction[] = [];
  let state = createGame();
  let entered = cloneState(state);
  while (state.steps < MAX_REPLAY_STEPS) {
    const turn = autopilot(state);
    turns[state.steps] = turn;
    advance(state, { turn });
    if (state.status !== "playing") state = cloneState(entered);
    else if (state.stage > entered.stage) entered = cloneState(state);
  }
  return turns;
}

/** Each in a process of its own, whose peak memory and time on all processors are what count. */
function audits(count: number): Growth {
  const run = (size: number): Cost => {
    progress(`auditing ${size} stages`);
    const command = [
      ...process.execArgv,
      fileURLToPath(new URL("../cli.ts", import.meta.url)),
      "audit",
      String(size),
      "--json",
    ];
    const { processorSeconds, peakMb } = JSON.parse(
      execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" }),
    );
    return { ms: 1000 * processorSeconds, kb: 1000 * peakMb };
  };
  return { name: `audit of ${count}, ${10 * count} stages`, work: 10, usual: run(count), large: run(10 * count) };
}
