import { ensure, parse, upgradeVersioned } from "@core/kit";
import { checkReferences, isNewAction } from "./check-references.ts";
import { tablesOf } from "./look-up.ts";
import { TABLES } from "./schemas/tables.ts";
import { AGES, ATTRIBUTES, COMMANDS, WEATHERS } from "./tables/names.ts";
import type { Tables } from "./tables/tables.ts";
import { TABLES_UPGRADES } from "./upgrades.ts";

/** Validates a modder's tables into a trusted copy, or throws an `InputError` that names the entry at fault. */
export function parseTables(value: unknown): Tables {
  return parseTablesAt(value, "tables");
}

/** A copy of the newest rules' own tables, to read or to edit. */
export function builtInTables(): Tables {
  return parseTables(tablesOf({ tables: null }));
}

export function parseTablesAt(value: unknown, root: string): Tables {
  const tables = parse(TABLES, upgradeVersioned(value, TABLES_UPGRADES, root), root);
  for (const check of [checkAttributes, checkActions, checkOutings, checkCalendar, checkReferences])
    check(tables, root);
  return tables;
}

function checkAttributes({ attributes }: Tables, root: string): void {
  for (const name of ATTRIBUTES) {
    const { min, max, start, bands } = attributes[name];
    const field = `${root}.attributes.${name}`;
    ensure(min < max, `${field}.max`, `must be above min, which is ${min}`);
    ensure(start >= min && start <= max, `${field}.start`, `must be from ${min} to ${max}, not ${start}`);
    const taken = new Set<number>();
    for (const [id, { from }] of Object.entries(bands)) {
      ensure(from >= min && from <= max, `${field}.bands.${id}.from`, `must be from ${min} to ${max}, not ${from}`);
      ensure(!taken.has(from), `${field}.bands.${id}.from`, `is ${from}, where another band starts`);
      taken.add(from);
    }
    ensure(taken.has(min), `${field}.bands`, `must have one that starts from ${min}`);
  }
  ensure(
    attributes.health.start > attributes.health.min,
    `${root}.attributes.health.start`,
    "must be above min, at which he dies",
  );
}

function checkActions({ actions }: Tables, root: string): void {
  for (const id of COMMANDS) ensure(!Object.hasOwn(actions, id), `${root}.actions.${id}`, "is the name of a command");
  for (const [id, { kind, away }] of Object.entries(actions))
    ensure(!(kind === "sweep" && away), `${root}.actions.${id}.away`, "cannot be true of sweeping");
}

function checkOutings({ actions, outings }: Tables, root: string): void {
  const seen = new Set<string>();
  for (const [action, { windows }] of Object.entries(outings)) {
    const isLeftOver = isNewAction(action) && !actions[action];
    ensure(
      isLeftOver || actions[action]?.away === true,
      `${root}.outings.${action}`,
      "must be named after an action that is away",
    );
    for (const [name, { from, until, incidents }] of Object.entries(windows)) {
      const field = `${root}.outings.${action}.windows.${name}`;
      ensure(from <= until, `${field}.until`, `must not be before ${from}`);
      for (const id of Object.keys(incidents)) {
        ensure(!seen.has(id), `${field}.incidents.${id}`, "is already the id of another incident");
        seen.add(id);
      }
    }
  }
}

function checkCalendar({ ages, weather, life }: Tables, root: string): void {
  ensure(ages.baby.fromDay === 1, `${root}.ages.baby.fromDay`, "must be 1");
  let earliest = 1;
  for (const age of AGES) {
    ensure(ages[age].fromDay >= earliest, `${root}.ages.${age}.fromDay`, `must be ${earliest} or later`);
    earliest = ages[age].fromDay + 1;
  }
  ensure(life.startHours < life.lastDay * 24, `${root}.life.startHours`, `must end before day ${life.lastDay} does`);
  ensure(
    WEATHERS.some((name) => weather[name].weight > 0),
    `${root}.weather`,
    "must have a weight above 0",
  );
}
