import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { Store } from "./store.ts";

const FORMAT = { key: "game", version: 2, schema: v.object({ best: v.number() }), initial: { best: 0 } };
let stored: Map<string, string>;
let full: boolean;
let problems: string[];
const open = () => new Store(FORMAT, (problem) => problems.push(problem));
const addOne = ({ best }) => ({ best: best + 1 });

beforeEach(() => {
  stored = new Map();
  full = false;
  problems = [];
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (full) throw new DOMException("full", "QuotaExceededError");
      stored.set(key, text);
    },
  });
});

test("a value is saved with its version and read back", () => {
  open().update(addOne);
  expect(stored.get("game")).toBe('{"version":2,"data":{"best":1}}');
  expect(open().value).toEqual({ best: 1 });
  expect(problems).toEqual([]);
});

test("two tabs build on each other's changes", () => {
  const [first, second] = [open(), open()];
  first.update(addOne);
  second.update(addOne);
  expect(second.value).toEqual({ best: 2 });
});

test.each([
  "",
  "{oops",
  "null",
  '{"version":2}',
  '{"version":2,"data":{"best":"x"}}',
  '{"version":0,"data":{"best":1}}',
])("the damaged save %j is set aside, beside any earlier one", (text) => {
  stored.set("game.damaged.1", "earlier").set("game", text);
  open().update(addOne);
  expect(Object.fromEntries(stored)).toEqual({
    game: '{"version":2,"data":{"best":1}}',
    "game.damaged.1": "earlier",
    "game.damaged.2": text,
  });
  expect(problems).toEqual(["damaged"]);
});

test("a damaged save with no room for its copy stays where it is", () => {
  stored.set("game", "{oops");
  full = true;
  open().update(addOne);
  expect(stored.get("game")).toBe("{oops");
  expect(problems).toContain("unavailable");
});

test("a newer save is never overwritten, even one that arrived after the page opened", () => {
  const store = open();
  stored.set("game", '{"version":3,"data":[]}');
  store.update(addOne);
  expect(store.value).toEqual({ best: 1 });
  expect(stored.get("game")).toBe('{"version":3,"data":[]}');
  expect(problems).toEqual(["newer"]);
});

test("changes made while storage is full are kept, and saved once there is room", () => {
  const store = open();
  store.update(addOne);
  full = true;
  store.update(addOne);
  expect(problems).toEqual(["unavailable"]);
  full = false;
  store.update(addOne);
  expect(open().value).toEqual({ best: 3 });
});
