// English alone, for a page that loads only the language in use.
import { ensureName } from "../state/arguments.ts";
import type { Mod } from "../tables/mod.ts";
import { en } from "./en.ts";
import { withModWords } from "./mod-words.ts";
import type { Words } from "./words.ts";

export { narrate, recall } from "./narrate.ts";

/** The same as `wordsFor("en", name, mod)`. */
export function wordsAbout(name = "Pingo", mod?: Pick<Mod, "words">): Words {
  ensureName(name);
  return withModWords(en(name), "en", name, mod);
}
