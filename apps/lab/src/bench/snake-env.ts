import { advance, createGame, DIRECTIONS, MODES, parseReplay } from "@core/snake";
import { createEnv } from "@core/snake/env";
import { progress, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import { autoplayRun } from "../snake/autoplay-run.ts";
import type { Section } from "./section.ts";
import { inTurns } from "./turns.ts";

/** Steps of the environment for each of `advance`. */
const TARGET = 1 / 3;
const RUNS = { count: 4, lastStage: 60, maxSteps: 5000 };

/** The environment and `advance` take turns at playing the same recorded runs, each from its start. */
export function benchEnv(): Section {
  const results = MODES.map((mode) => {
    progress(`timing the environment in ${mode}`);
    const runs = Array.from({ length: RUNS.count }, (_, index) => {
      const { options, turns } = parseReplay(
        autoplayRun({ options: { mode, seed: nthSeed(0, index) }, ...RUNS }).replay,
      );
      const actions = turns.map((turn) => DIRECTIONS.indexOf(turn ?? "up"));
      return { seed: options.seed, actions, inputs: turns.map((turn) => ({ turn })) };
    });
    const steps = runs.reduce((sum, { actions }) => sum + actions.length, 0);
    const env = createEnv({ mode });
    const byEnv = (): number => {
      for (const { seed, actions } of runs) {
        env.reset({ seed });
        for (const action of actions) env.step(action);
      }
      return steps;
    };
    const byAdvance = (): number => {
      for (const { seed, inputs } of runs) {
        const state = createGame({ mode, seed });
        for (const input of inputs) advance(state, input);
      }
      return steps;
    };
    const { own, other, ratio } = inTurns(byEnv, byAdvance);
    return { name: `environment, ${mode}`, perSecond: own, advancePerSecond: other, ratio, target: TARGET };
  });
  const rows = results.map(({ name, perSecond, advancePerSecond, ratio, target }) => [
    name,
    perSecond,
    advancePerSecond,
    ratio,
    target.toFixed(3),
  ]);
  return {
    results,
    lines: table([["Snake's steps", "a second", "by advance", "ratio", "target"], ...rows]),
    overBudget: results.filter(({ ratio, target }) => ratio < target).map(({ name }) => name),
  };
}
