// Portuguese alone, for a page that loads only the language in use.
import { ensureName } from "../state/arguments.ts";
import type { Mod } from "../tables/mod.ts";
import { withModWords } from "./mod-words.ts";
import { pt } from "./pt.ts";
import type { Words } from "./words.ts";

export { narrate, recall } from "./narrate.ts";

/** The same as `wordsFor("pt", name, mod)`. */
export function wordsAbout(name = "Pingo", mod?: Pick<Mod, "words">): Words {
  ensureName(name);
  return withModWords(pt(name), "pt", name, mod);
}
