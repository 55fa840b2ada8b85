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
import { progress } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { autoplayRun } from "../snake/autoplay-run.ts";
import type { Section } from "./section.ts";
import { benchEnv } from "./snake-env.ts";
import { againstYardstick, type Workload } from "./turns.ts";

/** Operations for each search of the yardstick. */
const TARGETS = { stages: 0.2, advance: 1.9, step: 1.6, "autopilot decisions": 0.018 };
const LAST_STAGE = 60;
const RECORDED_RUNS = 6;

interface Recording {
  readonly start: State;
  readonly inputs: readonly Input[];
}

/** Snake's speed, each workload taking turns with the yardstick. */
export function benchSnake(): Section {
  progress("recording autopilot runs");
  const parts = [againstYardstick("Snake", snakeWorkloads(), TARGETS), benchEnv()];
  return {
    results: parts.flatMap(({ results }) => results),
    lines: parts.flatMap(({ lines }, index) => (index > 0 ? ["", ...lines] : lines)),
    overBudget: parts.flatMap(({ overBudget }) => overBudget),
  };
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
