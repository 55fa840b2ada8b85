import {
  advance,
  cloneState,
  createGame,
  type Input,
  parseReplay,
  StageGenerator,
  type State,
  step,
} from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { percentile } from "../percentile.ts";
import { progress, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { autoplayRun } from "../snake/autoplay-run.ts";
import type { Section } from "./section.ts";
import { yardstick } from "./yardstick.ts";

const ROUNDS = 15;
const TURN_MS = 150;
const LAST_STAGE = 60;
const RECORDED_RUNS = 6;

/** Does a little work, and returns how many operations that was. */
type Workload = () => number;

interface Recording {
  readonly start: State;
  readonly inputs: readonly Input[];
}

/** Snake's speed, each workload taking turns with the yardstick. It has no budget: the machine decides too much. */
export function benchSnake(): Section {
  progress("recording autopilot runs");
  let searchesPerSecond = 0;
  const speeds = Object.entries(snakeWorkloads()).map(([name, workload]) => {
    progress(`timing ${name}`);
    const turns = Array.from({ length: ROUNDS }, () => {
      // The yardstick's best turn is the one that counts: a slow one would flatter everything measured against it.
      searchesPerSecond = Math.max(searchesPerSecond, Math.round(perSecond(yardstick)));
      return perSecond(workload);
    });
    return { name, perSecond: Math.round(percentile(turns, 0.5)) };
  });
  const results = [{ name: "yardstick searches", perSecond: searchesPerSecond }, ...speeds].map((speed) => ({
    ...speed,
    perSearch: Number((speed.perSecond / searchesPerSecond).toPrecision(3)),
  }));
  const rows = results.map(({ name, perSecond, perSearch }) => [name, perSecond, perSearch]);
  return { results, lines: table([["Snake", "a second", "per search"], ...rows]), overBudget: [] };
}

function snakeWorkloads(): Record<string, Workload> {
  const recordings = Array.from({ length: RECORDED_RUNS }, (_, index) => record(nthSeed(0, index)));
  const overAll =
    (play: (recording: Recording) => void): Workload =>
    (): number => {
      for (const recording of recordings) play(recording);
      return recordings.reduce((steps, { inputs }) => steps + inputs.length, 0);
    };
  let seeds = 0;
  return {
    stages(): number {
      const generator = new StageGenerator(nthSeed(0, seeds++));
      for (let number = 1; number <= LAST_STAGE; number++) generator.stage(number);
      return LAST_STAGE;
    },
    advance: overAll(({ start, inputs }) => {
      const state = cloneState(start);
      for (const input of inputs) advance(state, input);
    }),
    step: overAll(({ start, inputs }) => inputs.reduce((state, input) => step(state, input), start)),
    "autopilot decisions"(): number {
      const state = createGame({ seed: nthSeed(0, seeds++) });
      const autopilot = createAutopilot();
      while (state.status === "playing" && state.stage <= LAST_STAGE && state.steps < 20_000)
        advance(state, { turn: autopilot(state) });
      return state.steps;
    },
  };
}

function record(seed: number): Recording {
  const { options, turns } = parseReplay(
    autoplayRun({ options: { seed }, lastStage: LAST_STAGE, maxSteps: 20_000 }).replay,
  );
  return { start: createGame(options), inputs: turns.map((turn) => ({ turn })) };
}

function perSecond(workload: Workload): number {
  const start = performance.now();
  let operations = 0;
  while (performance.now() - start < TURN_MS) operations += workload();
  return (1000 * operations) / (performance.now() - start);
}
