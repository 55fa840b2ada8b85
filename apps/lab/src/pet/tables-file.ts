import { parseTables, type Tables } from "@core/pet";
import { readJson } from "../files.ts";

const MAX_FILE_BYTES = 1_000_000;

export async function readTables(file: string): Promise<Tables> {
  return parseTables(await readJson(file, MAX_FILE_BYTES, "set of tables"));
}
