import { isRecord } from "@core/kit";
import { type Options, parseMod, parseTables, type Tables, tablesOf } from "@core/pet";
import { readJson } from "../files.ts";

const MAX_FILE_BYTES = 1_000_000;

/** A mod, whole tables, or neither. */
export type Modding = Pick<Options, "tables" | "mod">;

export async function readModding(file?: string): Promise<Modding> {
  if (file === undefined) return {};
  const value = await readJson(file, MAX_FILE_BYTES, "mod or set of tables");
  // Whole tables have no such field.
  return isRecord(value) && "format" in value ? { mod: parseMod(value) } : { tables: parseTables(value) };
}

export function tablesWith({ tables, mod }: Modding): Tables {
  return tablesOf({ tables: tables ?? null, mod });
}
