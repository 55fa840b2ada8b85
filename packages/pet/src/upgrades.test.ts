// A later release, which exists only here, has a new timer and a new table. What the first release stored still opens.
import { isTooNew } from "@core/kit";
import { expect, test, vi } from "vitest";
import { builtInTables, createGame, parseState, parseTables, tablesOf } from "./index.ts";
import { DAY, wait } from "./playtest.ts";
import { sample, savedStates } from "./samples.ts";

vi.mock("./upgrades.ts", async (original) => {
  const { addField } = await import("@core/kit");
  const { STATE_UPGRADES, TABLES_UPGRADES } = await original();
  return {
    STATE_UPGRADES: [...STATE_UPGRADES, addField("due.sneeze", null)],
    TABLES_UPGRADES: [...TABLES_UPGRADES, addField("toys", [])],
  };
});
vi.mock("./state/timers.ts", async (original) => ({ TIMERS: [...(await original()).TIMERS, "sneeze"] }));
vi.mock("./schemas/tables.ts", async (original) => {
  const [schemas, v] = [await original(), await import("valibot")];
  return { ...schemas, TABLES: v.strictObject({ ...schemas.TABLES.entries, toys: v.array(v.string()) }) };
});

const { version } = builtInTables();
const upgraded = (tables) => tables && { ...tables, version, toys: [] };
const refusalOf = (parse) => {
  try {
    parse();
  } catch (error) {
    return error;
  }
};

test.each(savedStates())("the saved state %s gains the timer and the table, and lives on", (_, saved) => {
  const state = parseState(saved);
  expect(state).toMatchObject({ ...saved, due: { ...saved.due, sneeze: null }, tables: upgraded(saved.tables) });
  expect(parseState(wait(state, 31 * DAY)).status).not.toBe("playing");
});

test("a save that already has the timer keeps it", () => {
  const state = createGame();
  expect(parseState({ ...state, due: { ...state.due, sneeze: DAY } }).due.sneeze).toBe(DAY);
});

test("a save that lacks a released field is still refused", () => {
  const saved = sample("states/sweeping.json");
  delete saved.due.vomit;
  expect(() => parseState(saved)).toThrow("state.due.vomit is missing");
});

test("tables of version 1 are upgraded at every door, and so are the built-in ones", () => {
  const tables = sample("tables.json");
  expect(version).toBeGreaterThan(1);
  for (const opened of [parseTables(tables), createGame({ tables }).tables, tablesOf({ rules: 1, tables: null })])
    expect(opened).toMatchObject(upgraded(tables));
});

test("tables of the new version must have the new table", () => {
  expect(() => parseTables({ ...builtInTables(), toys: undefined })).toThrow("tables.toys is missing");
});

test("what a later release wrote is told from what is damaged", () => {
  const tables = { ...builtInTables(), version: version + 1, hats: [] };
  const saves = [{ rules: 99, hat: null }, { tables }, { day: 0 }].map((edits) => ({ ...createGame(), ...edits }));
  expect(saves.map((save) => isTooNew(refusalOf(() => parseState(save))))).toEqual([true, true, false]);
  expect(isTooNew(refusalOf(() => parseTables(tables)))).toBe(true);
});
