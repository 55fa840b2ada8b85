// His story in English. It is long, so a page should load it only once it is needed.
import { ensureName } from "../state/arguments.ts";
import type { Mod } from "../tables/mod.ts";
import { named, withModWords } from "../text/mod-words.ts";
import { chains } from "./en/chains.ts";
import { people } from "./en/people.ts";
import { quips } from "./en/quips.ts";
import { things } from "./en/things.ts";
import type { StoryWords } from "./words.ts";

export { type QuipsTold, quip } from "./quip.ts";
export type { StoryWords } from "./words.ts";

/** The words for every id of the built-in story, and of a mod if one is given, about a rabbit of this name. */
export function storyAbout(name = "Pingo", mod?: Pick<Mod, "words">): StoryWords {
  ensureName(name);
  return withModWords(named({ ...people, ...chains, things, quips }, name), "en", name, mod);
}
