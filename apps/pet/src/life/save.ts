import type { Upgrade } from "@core/kit";
import { ATTRIBUTES, parseState, type State } from "@core/pet";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { type Account, NEWS_KINDS } from "./account.ts";
import type { RealClock } from "./real-pace.ts";
import { PET_UPGRADES } from "./upgrades.ts";

export interface Pet {
  readonly state: State;
  readonly clock: RealClock | { readonly pace: "story" };
  /** Of an absence, until it has been read. */
  readonly account: Account | null;
  /** Only an heir has one: 2 for a son, 3 for a grandson. */
  readonly generation?: number;
}

export type Pace = Pet["clock"]["pace"];

export interface Kept {
  /** The tab that last opened him, and the only one that may write. */
  readonly owner: string;
  readonly pet: Pet | null;
}

/** The household's own limit. Importing it would put the household in the first load. */
const MAX_GENERATION = 1000;

const range = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const CHANGES = v.record(v.picklist([...ATTRIBUTES, "lifespan"]), range(-1e6, 1e6));

export const PET: v.GenericSchema<unknown, Pet> = v.object({
  state: checkedBy(parseState),
  clock: v.variant("pace", [
    v.object({ pace: v.literal("story") }),
    v.object({
      pace: v.literal("real"),
      bedtime: v.pipe(range(0, 1439), v.integer()),
      babysitter: v.boolean(),
      seenAt: range(-1e15, 1e15),
      carryMs: range(0, 1000),
      setBackMs: range(0, 1e15),
    }),
  ]),
  generation: v.exactOptional(v.pipe(range(2, MAX_GENERATION), v.integer())),
  account: v.nullable(
    v.object({
      awayMs: range(0, 1e16),
      changes: CHANGES,
      news: v.array(
        v.object({
          at: range(-1e15, 1e15),
          kind: v.picklist(NEWS_KINDS),
          id: v.string(),
          changes: v.optional(CHANGES),
          money: v.optional(range(-1e7, 1e7)),
        }),
      ),
    }),
  ),
});

export const LIFE: Format<Kept> = {
  key: "fliperama.pet.life",
  upgrades: PET_UPGRADES.map(ofKeptPet),
  schema: v.object({ owner: v.string(), pet: v.nullable(PET) }),
  initial: { owner: "", pet: null },
  worthKeeping: ({ pet }, before) => pet !== null && pet.state.seed !== before.pet?.state.seed,
};

function ofKeptPet(upgrade: Upgrade): Upgrade {
  return (stored) => {
    const kept = v.parse(v.looseObject({ pet: v.unknown() }), stored);
    return kept.pet === null ? kept : { ...kept, pet: upgrade(kept.pet) };
  };
}

/** What happened in the last step has been shown already, and is not kept. */
export function forKeeping(pet: Pet): Pet {
  return { ...pet, state: { ...pet.state, events: [] } };
}
