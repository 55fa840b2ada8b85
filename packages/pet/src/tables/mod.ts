import { ensure, isRecord } from "@core/kit";
import type { Entries } from "./tables.ts";

/** A name for a button or a label, and a sentence. */
export interface Titled {
  readonly title: string;
  readonly line: string;
}

export interface CardWords {
  /** What the caller says. */
  readonly line: string;
  /** Each choice's button, and what comes of it. */
  readonly choices: Entries<Titled>;
  /** What comes of giving no answer. */
  readonly lapse: string;
}

/** A mod's words in one language. `{name}` stands for the rabbit's. */
export interface ModWords {
  readonly actions?: Entries<Titled & { readonly doing: string; readonly more?: readonly string[] }>;
  readonly incidents?: Entries<string>;
  readonly messages?: Entries<string>;
  readonly cards?: Entries<CardWords>;
  readonly chains?: Entries<string>;
  readonly places?: Entries<string>;
  readonly characters?: Entries<Titled>;
  readonly things?: Entries<Titled>;
  readonly teens?: Entries<Titled>;
  readonly vices?: Entries<Titled>;
  readonly destinies?: Entries<Titled & { readonly hint: string }>;
  readonly endings?: Entries<Titled & { readonly clue: string }>;
}

/** What differs from the built-in tables, and the words for it. */
export interface Mod {
  readonly format: "fliperama.pet.mod";
  readonly version: 1;
  /** The version of the rules whose tables it changes. */
  readonly rules: 1 | 2;
  readonly title: string;
  /** Shaped like `Tables`. An object is merged into the one in its place, `null` removes an entry, and anything else replaces it. */
  readonly tables: Readonly<Record<string, unknown>>;
  /** Where one language lacks an entry, the other's is used. */
  readonly words: { readonly pt?: ModWords; readonly en?: ModWords };
}

/** Changes neither argument. `field` names the patch in an error. */
export function applyPatch(base: unknown, patch: unknown, field: string): unknown {
  if (!isRecord(base) || !isRecord(patch)) return patch;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) {
    const inner = `${field}.${key.slice(0, 60)}`;
    if (value === null) ensure(merged.delete(key), inner, "is null, but there is nothing of that name to remove");
    else merged.set(key, applyPatch(merged.get(key), value, inner));
  }
  return Object.fromEntries(merged);
}
