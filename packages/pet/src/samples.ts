// What each release stored, for the tests beside this file.
import { readdirSync, readFileSync } from "node:fs";
import type { Mod, State } from "./index.ts";

export const FIXTURES: URL = new URL("../../../fixtures/pet/v1/", import.meta.url);

export function sample<Value>(path: string): Value {
  return JSON.parse(readFileSync(new URL(path, FIXTURES), "utf8"));
}

export function savedStates(): [file: string, state: State][] {
  return readdirSync(new URL("states", FIXTURES)).map((file) => [file, sample(`states/${file}`)]);
}

/** Lives under rules 2. */
export function savedStories(): [file: string, state: State][] {
  return readdirSync(new URL("../v2/states", FIXTURES)).map((file) => [file, sample(`../v2/states/${file}`)]);
}

/** The one that the manual shows. */
export function exampleMod(): Mod {
  return JSON.parse(readFileSync(new URL("../../../docs/examples/pet-mod.json", import.meta.url), "utf8"));
}
