import { advance, cloneState, createGame, type Input, type State, solveLevel } from "@core/fractions/adventure";
import type { Player } from "@core/tooling/browser/player";
import { learnerOf, optionsFor } from "../../adventure/children.ts";
import { BUTTONS, KEYS } from "../../adventure/gallery.ts";
import type { Frames } from "./scene.ts";

/** A part of a level of the adventure, as someone played it. */
export interface Stretch {
  readonly state: State;
  readonly inputs: readonly Input[];
}

/** Spread evenly through the level. A guesser plays, so that misses are played out too. */
export function stretchesOf(level: string, count: number, frames: number): Stretch[] {
  const options = optionsFor(level, 0);
  const inputs = solveLevel(options, learnerOf("guesser", 0));
  const state = createGame(options);
  return Array.from({ length: count }, (_, index) => {
    const from = Math.floor(((index + 0.5) * (inputs.length - frames)) / count);
    while (state.tick < from) advance(state, inputs[state.tick]);
    return { state: cloneState(state), inputs: inputs.slice(from, from + frames) };
  });
}

/** Gives its inputs by the keyboard, to a page that shows its state. */
export async function playStretch({ page }: Player, { inputs }: Stretch, frames: Frames): Promise<void> {
  for (let from = 0, held: Input = {}; from <= inputs.length; ) {
    const input = inputs[from] ?? {};
    for (const button of BUTTONS)
      if (Boolean(input[button]) !== Boolean(held[button]))
        await page.keyboard[input[button] ? "down" : "up"](KEYS[button]);
    const change = inputs.findIndex(
      (next, tick) => tick > from && BUTTONS.some((button) => next[button] !== input[button]),
    );
    const count = (change < 0 ? inputs.length : change) - from;
    if (count > 0) await frames(count);
    [from, held] = [from + Math.max(1, count), input];
  }
}
