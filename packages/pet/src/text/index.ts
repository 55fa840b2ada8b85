import { parse } from "@core/kit";
import * as v from "valibot";
import type { Mod } from "../tables/mod.ts";
import { wordsAbout as en } from "./english.ts";
import { wordsAbout as pt } from "./portuguese.ts";
import type { Words } from "./words.ts";

export { narrate, recall } from "./narrate.ts";
export type { Words } from "./words.ts";

export const LANGUAGES = ["pt", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The words for every id of the built-in tables, and of a mod if one is given, about a rabbit of this name. */
export function wordsFor(language: Language, name = "Pingo", mod?: Pick<Mod, "words">): Words {
  return { pt, en }[parse(v.picklist(LANGUAGES), language, "language")](name, mod);
}
