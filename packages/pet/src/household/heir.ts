import { ensure, integer, parse } from "@core/kit";
import * as v from "valibot";
import { createGame, MAX_NAME_LENGTH, type Options } from "../create-game.ts";
import { ensureState, isObject } from "../state/arguments.ts";
import type { State } from "../state/state.ts";
import { viceOf } from "../views.ts";
import { type Grave, MAX_GENERATION } from "./household.ts";

export type HeirOptions = Pick<Options, "seed" | "name" | "secondOfDay" | "heirloom">;

const FATHER = v.object({ name: v.string(), generation: integer(1, MAX_GENERATION) });

// biome-ignore format: a row of numerals
const NUMERALS = Object.entries({ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 });

/**
 * A new life, with his father's vice and, if `heirloom` names one, one of his father's things. He lives by his father's
 * mod or tables if those have a story, and by the newest built-in ones if not.
 */
export function createHeir(father: State, options: HeirOptions = {}): State {
  ensureState(father);
  ensure(father.cause !== null, "state.status", "is playing: he is not dead yet");
  ensure(isObject(options), "options", "must be an object");
  const { heirloom } = options;
  const { story, mod, tables } = father;
  ensure(
    heirloom === undefined || story?.things.includes(heirloom) === true,
    "options.heirloom",
    "must be one of his father's things",
  );
  return createGame({ ...options, ...(story && { mod, tables: tables ?? undefined }), vice: viceOf(father) });
}

/** Pingo's heir is Pingo II, whose heir is Pingo III. */
export function heirName(grave: Pick<Grave, "name" | "generation">): string {
  const { name, generation } = parse(FATHER, grave, "grave");
  const [own, next] = [` ${roman(generation)}`, ` ${roman(generation + 1)}`];
  const letters = [...(name.endsWith(own) ? name.slice(0, -own.length) : name)];
  while (letters.join("").length + next.length > MAX_NAME_LENGTH) letters.pop();
  return letters.join("").trimEnd() + next;
}

function roman(number: number): string {
  const [numeral, value = 0] = NUMERALS.find(([, worth]) => worth <= number) ?? [];
  return numeral ? numeral + roman(number - value) : "";
}
