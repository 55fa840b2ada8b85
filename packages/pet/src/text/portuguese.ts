// Portuguese alone, for a page that loads only the language in use.
import { ensureName } from "../state/arguments.ts";
import { pt } from "./pt.ts";
import type { Words } from "./words.ts";

export { narrate, recall } from "./narrate.ts";

/** The same as `wordsFor("pt", name)`. */
export function wordsAbout(name = "Pingo"): Words {
  ensureName(name);
  return pt(name);
}
