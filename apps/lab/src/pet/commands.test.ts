import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { lab, scratchFolder } from "../run-lab.ts";

function tablesFile(change) {
  const tables = JSON.parse(lab(["tables", "--json"]).stdout);
  change(tables);
  const file = join(scratchFolder(), "tables.json");
  writeFileSync(file, JSON.stringify(tables));
  return file;
}

test("the built-in tables meet every balance goal", () => {
  const { status, stdout } = lab(["balance", "--lives", "25"]);
  expect(stdout.match(/^holds /gm)).toHaveLength(11);
  expect(stdout).toMatch(/^sensible +█{60}$/m);
  expect(status).toBe(0);
});

test("tables that make beatings harmless miss that goal", () => {
  const file = tablesFile(({ actions }) => {
    actions.slipper.changes = {};
    actions.whip.changes = {};
  });
  const { status, stdout } = lab(["balance", file, "--lives", "3", "--json"]);
  expect(
    JSON.parse(stdout)
      .goals.slice(0, 6)
      .filter(({ holds }) => !holds),
  ).toMatchObject([{ goal: expect.stringContaining("beatings") }]);
  expect(status).toBe(1);
});

test("a mod's tables are printed with what it adds", () => {
  const { stdout } = lab(["tables", fileURLToPath(new URL("../../../../docs/examples/pet-mod.json", import.meta.url))]);
  expect(stdout).toContain("| fun | `karaoke` | 5 min |");
  expect(stdout).toContain("| `noise` | 1 |");
});

test("a bad file is refused with the name of the entry", () => {
  const file = tablesFile(({ actions }) => Object.assign(actions.milk, { menu: "bar" }));
  expect(lab(["balance", file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("tables.actions.milk.menu must be one of"),
  });
});

test("the manual's tables are those of the data", () => {
  expect(readFileSync(new URL("../../../../docs/pet-tables.md", import.meta.url), "utf8")).toBe(lab(["tables"]).stdout);
});
