import { advance, builtInTables, createGame, type Input, type Options } from "@core/pet";
import { percentile } from "../percentile.ts";
import { CARERS } from "../pet/carers.ts";
import { DAY, Home } from "../pet/home.ts";
import { progress, table } from "../report.ts";
import { nthSeed } from "../seeds.ts";
import type { Section } from "./section.ts";

const BUDGET_MS = 50;
const LIVES = 40;

interface Script {
  readonly options: Options;
  readonly inputs: readonly Input[];
}

/** The time that Pingo's engine takes over thirty days, from `createGame` to his death of old age. */
export function benchLife(): Section {
  const results = Object.entries({ "cared for": caredFor, "in one step": inOneStep }).map(([name, scriptFor]) => {
    progress(`timing Pingo ${name}`);
    const scripts = Array.from({ length: LIVES }, (_, index) => scriptFor(nthSeed(0, index)));
    const times = scripts.map(play);
    return { name, medianMs: percentile(times, 0.5), slowestMs: percentile(times, 1) };
  });
  const rows = results.map(({ name, medianMs, slowestMs }) => [name, medianMs.toFixed(1), slowestMs.toFixed(1)]);
  return {
    results,
    lines: table([["Pingo, ms for 30 days", "median", "slowest"], ...rows]),
    overBudget: results.filter(({ medianMs }) => medianMs >= BUDGET_MS).map(({ name }) => `Pingo ${name}`),
  };
}

function caredFor(seed: number): Script {
  const inputs: Input[] = [];
  CARERS.sensible(new Home(seed, {}, inputs));
  return { options: { seed }, inputs };
}

/** Left alone he would be dead in a few days, so these tables give him a health and a lifespan that nothing can drain. */
function inOneStep(seed: number): Script {
  const tables = builtInTables();
  const health = { ...tables.attributes.health, perDay: 1000 };
  const baby = { ...tables.ages.baby, perDay: { lifespan: 100 } };
  const ages = Object.fromEntries(Object.entries(tables.ages).map(([age, { fromDay }]) => [age, { ...baby, fromDay }]));
  return {
    options: {
      seed,
      tables: { ...tables, attributes: { ...tables.attributes, health }, ages: { ...tables.ages, ...ages } },
    },
    inputs: [{ seconds: 30 * DAY }],
  };
}

function play({ options, inputs }: Script): number {
  const start = performance.now();
  const state = createGame(options);
  for (const input of inputs) advance(state, input);
  const ms = performance.now() - start;
  if (state.day !== 30) throw new Error(`The life of seed ${options.seed} ended on day ${state.day}, too soon to time`);
  return ms;
}
