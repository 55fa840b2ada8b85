// His story in Portuguese. It is long, so a page should load it only once it is needed.
import { ensureName } from "../state/arguments.ts";
import type { Mod } from "../tables/mod.ts";
import { named, withModWords } from "../text/mod-words.ts";
import { chains } from "./pt/chains.ts";
import { people } from "./pt/people.ts";
import { quips } from "./pt/quips.ts";
import { things } from "./pt/things.ts";
import type { StoryWords } from "./words.ts";

export { type QuipsTold, quip } from "./quip.ts";
export type { StoryWords } from "./words.ts";

/** The words for every id of the built-in story, and of a mod if one is given, about a rabbit of this name. */
export function storyAbout(name = "Pingo", mod?: Pick<Mod, "words">): StoryWords {
  ensureName(name);
  return withModWords(named({ ...people, ...chains, things, quips }, name), "pt", name, mod);
}
