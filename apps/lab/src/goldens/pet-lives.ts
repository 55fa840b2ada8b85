// Playing Pingo's lives, and choosing those that between them show everything.
import * as pet from "@core/pet";
import { DAY } from "../pet/home.ts";
import type { Played } from "./choosing.ts";

const { advance, createGame } = pet;

/** Plays until he dies, and then presses one more button. */
export function play(
  kind: string,
  options: pet.Options,
  player: (state: pet.State, index: number) => pet.Input | undefined,
): Played {
  const state = createGame(options);
  const inputs: pet.Input[] = [];
  const features = new Set<string>();
  const give = (input: pet.Input): void => {
    inputs.push(input);
    advance(state, input);
    for (const feature of featuresOf(state, input)) features.add(feature);
  };
  while (state.status === "playing") give(player(state, inputs.length) ?? { seconds: DAY });
  give({ action: "milk", seconds: 1, weather: "rain" });
  return { name: `${kind}: seed ${state.seed}, ${state.cause} on day ${state.day}`, options, inputs, features };
}

function featuresOf({ events, dirt, weather, story }: pet.State, input: pet.Input): string[] {
  const features = events.map((event) => {
    if (event.type === "refused") return `refused ${event.detail ?? event.reason}`;
    if (event.type === "incident") return `incident ${event.id}`;
    if (event.type === "started" && event.action === "park") return `park in ${weather}`;
    if ("dirt" in event) return `${event.type} ${event.dirt.kind}`;
    return Object.values(event)
      .filter((value) => typeof value === "string")
      .join(" ");
  });
  features.push(...events.map(({ type }) => type));
  if (story?.ending) features.push(`ending ${story.ending}`);
  if (input.weather) features.push(`given ${input.weather}`);
  if (dirt.length === 100) features.push("full floor");
  return features;
}

/** One feature for each id of a table, named as `featuresOf` names it. */
export function each(prefix: string, entries: object = {}): string[] {
  return Object.keys(entries).map((id) => `${prefix} ${id}`);
}

/** Takes the candidate that shows the most of what is missing, until nothing is. */
export function cover(wanted: readonly string[], given: readonly Played[], candidates: readonly Played[]): Played[] {
  const chosen: Played[] = [];
  let missing = wanted.filter((feature) => !given.some(({ features }) => features.has(feature)));
  while (missing.length > 0) {
    const gain = ({ features }: Played): number => missing.filter((feature) => features.has(feature)).length;
    const best = candidates.reduce((leader, life) => (gain(life) > gain(leader) ? life : leader));
    if (gain(best) === 0) throw new Error(`No life showed: ${missing.join(", ")}`);
    chosen.push(best);
    missing = missing.filter((feature) => !best.features.has(feature));
  }
  return chosen;
}
