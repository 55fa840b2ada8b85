import { Dice, ensure, isRecord, seedRandom } from "@core/kit";
import { anyHolds } from "../rules/facts.ts";
import { ensureState } from "../state/arguments.ts";
import type { State } from "../state/state.ts";
import { PURPOSES } from "../state/streams.ts";
import type { StoryWords } from "./words.ts";

/** For each action, the places in its list of the lines that have been used, oldest first. Plain JSON. */
export type QuipsTold = Readonly<Record<string, readonly number[]>>;

/**
 * A line for an action that he has just finished, that fits his age and mood. None is repeated until all that fit have
 * been used. Give it back the `told` that it last returned. It is `undefined` for an action that has only its one line.
 */
export function quip(
  state: State,
  action: string,
  words: StoryWords,
  told: QuipsTold = {},
): { line: string; told: QuipsTold } | undefined {
  ensureState(state);
  ensure(isRecord(words) && isRecord(words.quips), "words", "must come from storyAbout");
  const quips = (Object.hasOwn(words.quips, action) && words.quips[action]) || [];
  const fitting = quips.flatMap(({ when }, index) => (!when || anyHolds(state, when) ? index : []));
  if (fitting.length === 0) return undefined;
  const used = told[action] ?? [];
  const fresh = fitting.filter((index) => !used.includes(index));
  // A line for this age or mood goes first, since its moment will pass.
  const timely = fresh.filter((index) => quips[index]?.when);
  const dice = new Dice(seedRandom(state.seed, PURPOSES.quips, state.time));
  const stalest = used.find((index) => fitting.includes(index));
  const index = fresh.length === 0 && stalest !== undefined ? stalest : dice.pick(timely.length > 0 ? timely : fresh);
  return {
    line: quips[index]?.line ?? "",
    told: { ...told, [action]: [...used.filter((other) => other !== index), index] },
  };
}
