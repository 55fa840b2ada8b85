import type { FullOptions } from "../model/options.ts";
import type { Promises } from "../model/promises.ts";
import type { ModeRules } from "../modes/mode-rules.ts";

/** Everything that can differ between versions of the rules. Once it is released, nothing that it names may change. */
export interface Ruleset extends ModeRules {
  /** For the options that are left out. */
  readonly defaults: Omit<FullOptions, "rules" | "board" | "course">;
  readonly promises: Promises;
}
