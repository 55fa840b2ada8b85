// What each release stored, for the tests beside this file.
import { readdirSync, readFileSync } from "node:fs";
import type { Mod, State } from "./index.ts";

export const FIXTURES: URL = new URL("../../../fixtures/pet/v1/", import.meta.url);

export function sample<Value>(path: string): Value {
  return JSON.parse(readFileSync(new URL(path, FIXTURES), "utf8"));
}

export function savedStates(rules = 1): [file: string, state: State][] {
  const folder = `../v${rules}/states`;
  return readdirSync(new URL(folder, FIXTURES)).map((file) => [file, sample(`${folder}/${file}`)]);
}

/** The one that the manual shows. */
export function exampleMod(): Mod {
  return JSON.parse(readFileSync(new URL("../../../docs/examples/pet-mod.json", import.meta.url), "utf8"));
}
