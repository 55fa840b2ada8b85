import { newestVersion, type Upgrade } from "@core/kit";
import { ATTRIBUTES, parseState, type State } from "@core/pet";
import type { Format } from "@core/shell/store";
import { checkedBy, readVersioned } from "@core/shell/store-format";
import * as v from "valibot";
import { type Account, NEWS_KINDS } from "./account.ts";
import type { RealClock } from "./real-pace.ts";
import { PET_UPGRADES } from "./upgrades.ts";

export interface Pet {
  readonly state: State;
  readonly clock: RealClock | { readonly pace: "story" };
  /** Of an absence, until it has been read. */
  readonly account: Account | null;
}

export type Pace = Pet["clock"]["pace"];

export interface Kept {
  /** The tab that last opened him, and the only one that may write. */
  readonly owner: string;
  readonly pet: Pet | null;
}

export type FileProblem =
  | { readonly kind: "too-large" | "foreign" | "newer" | "unreadable" }
  | { readonly kind: "damaged"; readonly field: string };

const KEY = "fliperama.pet.life";
/** A life of thirty days takes about 40 kB, and a modder's tables may add more. */
const MAX_FILE_BYTES = 2_000_000;

const range = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const CHANGES = v.record(v.picklist([...ATTRIBUTES, "lifespan"]), range(-1e6, 1e6));

const PET = v.object({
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
  key: KEY,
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

export function toFile(pet: Pet): Blob {
  return new Blob([JSON.stringify({ format: KEY, version: newestVersion(PET_UPGRADES), data: forKeeping(pet) })], {
    type: "application/json",
  });
}

export async function fromFile(file: Blob): Promise<Pet | FileProblem> {
  if (file.size > MAX_FILE_BYTES) return { kind: "too-large" };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await file.text().catch(() => ""));
  return json.success ? readFileJson(json.output) : { kind: "unreadable" };
}

export function readFileJson(json: unknown): Pet | FileProblem {
  const envelope = v.safeParse(v.object({ format: v.literal(KEY), version: v.number(), data: v.unknown() }), json);
  if (!envelope.success) return { kind: "foreign" };
  const reading = readVersioned({ upgrades: PET_UPGRADES, schema: PET }, envelope.output.version, envelope.output.data);
  return reading.kind === "read" ? reading.data : reading;
}
