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
import { autoplayRun } from "../snake/autoplay-run.ts";
import { nthSeed } from "../snake/seeds.ts";
import type { Section } from "./section.ts";
import { yardstickSearch } from "./yardstick.ts";

const ROUNDS = 9;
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
export function benchEngines(): Section {
  progress("recording autopilot runs");
  const results = Object.entries(snakeWorkloads()).map(([name, workload]) => {
    progress(`timing ${name}`);
    const rounds = Array.from({ length: ROUNDS }, () => ({ searches: perSecond(searches), work: perSecond(workload) }));
    const median = (figure: (round: (typeof rounds)[number]) => number): number => percentile(rounds.map(figure), 0.5);
    return {
      name,
      searchesPerSecond: Math.round(median(({ searches }) => searches)),
      perSecond: Math.round(median(({ work }) => work)),
      perSearch: median(({ work, searches }) => work / searches),
    };
  });
  const rows = results.map((result) => [
    result.name,
    result.perSecond,
    result.searchesPerSecond,
    result.perSearch.toPrecision(3),
  ]);
  return { results, lines: table([["Snake", "a second", "searches a second", "per search"], ...rows]), overBudget: [] };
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

function searches(): number {
  let cells = 0;
  for (let start = 0; start < 384; start++) cells += yardstickSearch(start);
  return cells / 384;
}

function perSecond(workload: Workload): number {
  const start = performance.now();
  let operations = 0;
  while (performance.now() - start < TURN_MS) operations += workload();
  return (1000 * operations) / (performance.now() - start);
}
