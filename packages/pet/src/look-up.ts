// From a state to the rules and tables that it is played by. The rules themselves are handed these, and never look them up.
import { derived, ensure, parse, rulesOption, upgradeVersioned } from "@core/kit";
import type { Ruleset } from "./rules/ruleset.ts";
import { RULESETS } from "./rulesets.ts";
import { ensureState, isObject } from "./state/arguments.ts";
import type { Rules, State } from "./state/state.ts";
import { applyPatch, type Mod } from "./tables/mod.ts";
import { compile, type Rulebook } from "./tables/rulebook.ts";
import type { Tables } from "./tables/tables.ts";
import { TABLES_UPGRADES } from "./upgrades.ts";

/** A state, or as much of one as says which tables are meant. */
interface Carrier {
  /** The newest by default. */
  readonly rules?: Rules;
  /** `null` stands for the built-in ones of those rules. */
  readonly tables: Tables | null;
  readonly mod?: Mod;
}

/** A version's tables stay as they were written, in the format of their day. */
const upgradedTables = derived(({ tables }: Ruleset) => upgradeVersioned(tables, TABLES_UPGRADES, "tables") as Tables);

const moddedTables = derived(
  (mod: Mod) => applyPatch(upgradedTables(rulesetOf(mod)), mod.tables, "mod.tables") as Tables,
);

export function rulesetOf({ rules }: Pick<Carrier, "rules">): Ruleset {
  return (typeof rules === "number" && RULESETS[rules]) || RULESETS[parse(rulesOption(RULESETS), rules, "state.rules")];
}

/** The tables that a life is played by. They are shared, so treat them as read-only. */
export function tablesOf(state: Carrier): Tables {
  ensure(isObject(state) && !("version" in state), "state", "must be a state of Pingo, or an object with its tables");
  const tables = state.tables ?? (state.mod ? moddedTables(state.mod) : upgradedTables(rulesetOf(state)));
  ensure(isObject(tables.actions), "state.tables", "must be tables, or null");
  return tables;
}

/** Every public function that plays or reads a state starts here, so this is also where its argument is checked. */
export function rulebookOf(state: State): Rulebook {
  ensureState(state);
  return compile(tablesOf(state));
}
