// The files that the game writes and opens: an export, which holds the rabbit and the album, and a mod.
import { isTooNew, newestVersion } from "@core/kit";
import { InputError, type Mod, parseMod } from "@core/pet";
import { createHousehold, type Household, parseHousehold } from "@core/pet/household";
import { checkedBy, readVersioned } from "@core/shell/store-format";
import * as v from "valibot";
import { forKeeping, LIFE, PET, type Pet } from "./save.ts";
import { PET_UPGRADES } from "./upgrades.ts";

export type Opened =
  | { readonly kind: "save"; readonly pet: Pet | null; readonly album: Household }
  | { readonly kind: "mod"; readonly mod: Mod };

export type FileProblem =
  | { readonly kind: "too-large" | "foreign" | "newer" | "no-room" | "mod-too-large" }
  | { readonly kind: "unreadable"; readonly field?: string }
  /** `field` is where. Of a mod, it goes on to say what is wrong there, for its author. */
  | { readonly kind: "damaged" | "bad-mod"; readonly field: string };

/** Room for the largest mod and a full album of its graves. With no mod, an export stays under 300 kB. */
const MAX_FILE_BYTES = 8_000_000;
/** Every save of his carries it, and local storage holds only a few megabytes. */
const MAX_MOD_BYTES = 1_000_000;
/** From this version on, a file has an album, and may have no rabbit. */
const ALBUM_SINCE = 3;

const SAVE = v.object({
  format: v.literal(LIFE.key),
  version: v.number(),
  data: v.unknown(),
  album: v.optional(v.unknown()),
});
const MOD = v.object({ format: v.pipe(v.string(), v.endsWith(".pet.mod")) });

export function toFile(pet: Pet | null, album: Household): Blob {
  const file = { format: LIFE.key, version: newestVersion(PET_UPGRADES), data: pet && forKeeping(pet), album };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

export async function fromFile(file: Blob): Promise<Opened | FileProblem> {
  if (file.size > MAX_FILE_BYTES) return { kind: "too-large" };
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    // A mod is typed by hand, and the parser knows where the stray comma is.
    return error instanceof SyntaxError ? { kind: "unreadable", field: error.message } : { kind: "unreadable" };
  }
  if (!v.is(MOD, json)) return readSave(json);
  return file.size > MAX_MOD_BYTES ? { kind: "mod-too-large" } : readMod(json);
}

export function readSave(json: unknown): Opened | FileProblem {
  if (!v.is(SAVE, json)) return { kind: "foreign" };
  const { version, data } = json;
  const hasAlbum = version >= ALBUM_SINCE;
  const pet =
    hasAlbum && data === null
      ? readVersioned({ upgrades: PET_UPGRADES.map(() => () => null), schema: v.null() }, version, null)
      : readVersioned({ upgrades: PET_UPGRADES, schema: PET }, version, data);
  const stored = hasAlbum ? json.album : (json.album ?? createHousehold());
  const album = readVersioned({ upgrades: [], schema: checkedBy(parseHousehold) }, 1, stored);
  if (album.kind === "newer") return album;
  if (pet.kind !== "read") return pet;
  if (album.kind !== "read") return { kind: "damaged", field: album.field.replace("household", "album") };
  return { kind: "save", pet: pet.data, album: album.data };
}

function readMod(json: unknown): Opened | FileProblem {
  try {
    return { kind: "mod", mod: parseMod(json) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return isTooNew(error) ? { kind: "newer" } : { kind: "bad-mod", field: error.message };
  }
}
