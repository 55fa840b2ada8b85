import * as v from "valibot";
import { expect, test } from "vitest";
import { between, InputError, integer, list, parse, SEED } from "./index.ts";

const schema = v.strictObject({
  seed: SEED,
  mode: v.picklist(["easy", "hard"]),
  rows: list(v.strictObject({ name: v.string(), size: integer(1), share: between(0, 1) }), 1, 3),
});
const row = { name: "a", size: 1, share: 0.5 };
const good = { seed: 0, mode: "easy", rows: [row] };

function errorOf(value) {
  try {
    parse(schema, value, "options");
  } catch (error) {
    return error;
  }
}

test("good input comes back as a copy", () => {
  const parsed = parse(schema, good, "options");
  expect(parsed).toEqual(good);
  expect(parsed.rows[0]).not.toBe(row);
});

test.each([
  [null, "options must be an object, not null"],
  [{ ...good, seed: -1 }, "options.seed must be a whole number from 0 to 4294967295, not -1"],
  [{ ...good, seed: 4294967296 }, "options.seed must be a whole number from 0 to 4294967295, not 4294967296"],
  [{ ...good, seed: "7" }, 'options.seed must be a whole number from 0 to 4294967295, not "7"'],
  [{ ...good, mode: "mild" }, 'options.mode must be one of "easy" | "hard", not "mild"'],
  [{ seed: 0, rows: [row] }, "options.mode is missing"],
  [{ ...good, sede: 1 }, "options.sede is not a known field"],
  [{ ...good, rows: "a" }, 'options.rows must be a list, not "a"'],
  [{ ...good, rows: [] }, "options.rows must have 1 to 3 items, not 0"],
  [{ ...good, rows: [row, { ...row, name: 3 }] }, "options.rows[1].name must be text, not 3"],
  [{ ...good, rows: [{ ...row, size: 1.5 }] }, "options.rows[0].size must be a whole number of 1 or more, not 1.5"],
  [{ ...good, rows: [{ ...row, share: Number.NaN }] }, "options.rows[0].share must be a number from 0 to 1, not NaN"],
])("an error names the field and the cause: %#", (value, message) => {
  const error = errorOf(value);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toBe(message);
  expect(error.field).toBe(message.split(" ")[0]);
});

test("an oversized list is refused before any item is read", () => {
  const rows = Array(4).fill(row);
  Object.defineProperty(rows, 0, { get: () => expect.unreachable("an item was read") });
  expect(errorOf({ ...good, rows }).message).toBe("options.rows must have 1 to 3 items, not 4");
});

test("an error quotes only the start of a huge value or key", () => {
  const huge = "x".repeat(100_000);
  expect(errorOf({ ...good, mode: huge }).message.length).toBeLessThan(200);
  expect(errorOf({ ...good, [huge]: 1 }).message.length).toBeLessThan(200);
});

test("negative zero is read as zero", () => {
  expect(parse(SEED, -0, "seed")).toBe(0);
});
