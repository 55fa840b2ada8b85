// English alone, for a page that loads only the language in use.
import { ensureName } from "../state/arguments.ts";
import { en } from "./en.ts";
import type { Words } from "./words.ts";

export { narrate, recall } from "./narrate.ts";

/** The same as `wordsFor("en", name)`. */
export function wordsAbout(name = "Pingo"): Words {
  ensureName(name);
  return en(name);
}
