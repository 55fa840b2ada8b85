import { ensure, isRecord } from "@core/kit";
import type { Mod, ModWords } from "../tables/mod.ts";

/** A copy of some words, with the rabbit's name wherever they say `{name}`. */
export function named<Texts>(texts: Texts, name: string): Texts {
  return JSON.parse(JSON.stringify(texts), (_, text) =>
    typeof text === "string" ? text.split("{name}").join(name) : text,
  );
}

/** Adds a mod's entries to each group that `words` has: those in this language, and for the rest those in the other. */
export function withModWords<Words extends object>(
  words: Words,
  language: keyof Mod["words"],
  name: string,
  mod?: Pick<Mod, "words">,
): Words {
  if (mod === undefined) return words;
  ensure(isRecord(mod) && isRecord(mod.words), "mod", "must come from parseMod");
  const { pt, en, [language]: own } = named(mod.words, name);
  const groups = Object.entries(words).map(([group, entries]) => {
    const id = group as keyof ModWords;
    return [group, { ...entries, ...pt?.[id], ...en?.[id], ...own?.[id] }];
  });
  return Object.fromEntries(groups);
}
