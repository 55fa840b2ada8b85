import type { Checker, Type } from "typescript/sync";
import type { Id } from "./unions.ts";

/** Where in the released declarations a type stands, and what an old program does with values there. */
export interface Place {
  /** From the nearest exported name, such as `GameEvent[refused].reason` or `step(input)`. */
  readonly path: string;
  /** A program reads results and fields. It writes arguments, fields that are not readonly, and values that it builds. */
  readonly use: "read" | "write";
}

export function inside({ path, use }: Place, part: string): Place {
  return { path: path + part, use };
}

/** Arguments travel the other way from the function that takes them. */
export function reversed({ path, use }: Place): Place {
  return { path, use: use === "read" ? "write" : "read" };
}

/** The place itself and, if a program that reads it may also change it, the same place written. */
export function usesOf(place: Place, isReadonly: boolean): Place[] {
  return place.use === "read" && !isReadonly ? [place, reversed(place)] : [place];
}

/** A list of one break, or of none. */
export function breakIf(isBroken: boolean, { path }: Place, problem: string): string[] {
  return isBroken ? [`${path}: ${problem}`] : [];
}

/** What the parts of a comparison need from the whole. */
export interface Comparer {
  readonly checker: Checker;
  /** The breaks between a released type and today's. */
  compare(old: Type, now: Type, place: Place): string[];
  /** The same for their type parameters, which stand for each other from then on. */
  compareTypeParameters(old: readonly Type[], now: readonly Type[], place: Place): string[];
  /** A break, unless it is written down that the list of `ids` at this place gained `id`. */
  gain(ids: readonly Id[], id: Id, place: Place): string[];
}
