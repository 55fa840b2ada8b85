import { parseState, type State } from "@core/pet";
import { checkedBy, type Format } from "@core/shell/store";
import * as v from "valibot";
import type { RealClock } from "./real-pace.ts";

export interface Pet {
  readonly state: State;
  readonly clock: RealClock | { readonly pace: "story" };
}

export interface Kept {
  /** The tab that last opened him, and the only one that may write. */
  readonly owner: string;
  readonly pet: Pet | null;
}

export type FileProblem =
  | { readonly kind: "too-large" | "foreign" | "newer" | "unreadable" }
  | { readonly kind: "damaged"; readonly field: string };

const KEY = "fliperama.pet.life";
const VERSION = 1;
/** A life of thirty days takes about 40 kB, and a modder's tables may add more. */
const MAX_FILE_BYTES = 2_000_000;

const range = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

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
});

export const LIFE: Format<Kept> = {
  key: KEY,
  version: VERSION,
  schema: v.object({ owner: v.string(), pet: v.nullable(PET) }),
  initial: { owner: "", pet: null },
};

/** What happened in the last step has been shown already, and is not kept. */
export function forKeeping({ state, clock }: Pet): Pet {
  return { state: { ...state, events: [] }, clock };
}

export function toFile(pet: Pet): Blob {
  return new Blob([JSON.stringify({ format: KEY, version: VERSION, data: forKeeping(pet) })], {
    type: "application/json",
  });
}

export async function fromFile(file: Blob): Promise<Pet | FileProblem> {
  if (file.size > MAX_FILE_BYTES) return { kind: "too-large" };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await file.text().catch(() => ""));
  if (!json.success) return { kind: "unreadable" };
  const envelope = v.safeParse(
    v.object({ format: v.literal(KEY), version: v.number(), data: v.unknown() }),
    json.output,
  );
  if (!envelope.success) return { kind: "foreign" };
  if (envelope.output.version > VERSION) return { kind: "newer" };
  const pet = v.safeParse(PET, envelope.output.data);
  if (pet.success) return pet.output;
  const [issue] = pet.issues;
  return { kind: "damaged", field: issue.type === "raw_transform" ? issue.message : (v.getDotPath(issue) ?? "data") };
}
