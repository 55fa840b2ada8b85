import { addField, storedRules } from "@core/kit";
import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { Store } from "./store.ts";
import { checkedBy } from "./store-format.ts";

const FIRST = { key: "game", upgrades: [], schema: v.object({ top: v.number() }), initial: { top: 0 } };
const FORMAT = {
  key: "game",
  upgrades: [({ top }) => ({ best: top })],
  schema: v.object({ best: v.number() }),
  initial: { best: 0 },
};
let stored: Map<string, string>;
let page: EventTarget;
let full: boolean;
let problems: string[];
const open = (changes = {}) => new Store({ ...FORMAT, ...changes }, (problem) => problems.push(problem));
const fire = (type, fields = {}) => page.dispatchEvent(Object.assign(new Event(type), fields));
const addOne = ({ best }) => ({ best: best + 1 });

beforeEach(() => {
  stored = new Map();
  full = false;
  problems = [];
  page = new EventTarget();
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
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
  '{"version":1.5,"data":{"top":1}}',
  // The upgrade throws on the first of these, and makes nothing valid of the second.
  '{"version":1,"data":null}',
  '{"version":1,"data":{"top":"x"}}',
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
  expect(store.update(addOne)).toBe(false);
  expect(store.value).toEqual({ best: 1 });
  expect(stored.get("game")).toBe('{"version":3,"data":[]}');
  expect(problems).toEqual(["newer"]);
});

test("changes made while storage is full are kept, and saved once there is room", () => {
  const store = open();
  store.update(addOne);
  full = true;
  expect(store.update(addOne)).toBe(false);
  expect(store.update((same) => same)).toBe(false);
  expect(problems).toEqual(["unavailable"]);
  full = false;
  expect(store.update(addOne)).toBe(true);
  expect(open().value).toEqual({ best: 3 });
});

test.each(['{"version":1,"data":{"top":7}}', '{"version":2,"data":{"best":7}}'])(
  "%s goes through the upgrades that came after it",
  (text) => {
    stored.set("game", text);
    const schema = v.object({ best: v.number(), stars: v.number() });
    open({ upgrades: [...FORMAT.upgrades, addField("stars", 0)], schema }).update((latest) => ({ ...latest }));
    expect(Object.fromEntries(stored)).toEqual({ game: '{"version":3,"data":{"best":7,"stars":0}}' });
  },
);

test("a tab of the older build saves until the newer one does, and then leaves the save alone", () => {
  const older = open(FIRST);
  older.update(() => ({ top: 1 }));
  const newer = open();
  expect(older.update(() => ({ top: 5 }))).toBe(true);
  newer.update(addOne);
  expect(older.update(() => ({ top: 2 }))).toBe(false);
  expect(Object.fromEntries(stored)).toEqual({ game: '{"version":2,"data":{"best":6}}' });
  expect(problems).toEqual(["newer"]);
});

test("a save that holds a state from later rules is newer, even beside a damaged one", () => {
  const text = '{"version":2,"data":[{"rules":"x"},{"rules":2}]}';
  stored.set("game", text);
  const schema = v.array(checkedBy((state) => storedRules({ 1: {} }, state, "state")));
  expect(open({ schema, initial: [] }).update(() => [1])).toBe(false);
  expect(Object.fromEntries(stored)).toEqual({ game: text });
  expect(new Set(problems)).toEqual(new Set(["newer"]));
});

test("a watcher hears once of each change by another tab, however it is found, and never of its own", () => {
  const [here, there, heard] = [open(), open(), []];
  here.watch(({ best }) => heard.push(best));
  here.update(addOne);
  fire("pageshow");
  for (const type of ["storage", "visibilitychange", "pageshow"]) {
    there.update(addOne);
    fire(type, { key: "game" });
    fire(type, { key: "game" });
  }
  there.update(addOne);
  here.reload();
  fire("storage", { key: "game" });
  expect(heard).toEqual([2, 3, 4, 5]);
});

test("returning to the page does not repeat a warning", () => {
  open().watch();
  stored.set("game", '{"version":3}');
  fire("storage", { key: "game" });
  fire("visibilitychange");
  expect(problems).toEqual(["newer"]);
});

test("the browser is asked once to keep its storage, when something worth keeping has been written", () => {
  const persist = vi.fn();
  vi.stubGlobal("navigator", { storage: { persist } });
  const store = open({ worthKeeping: ({ best }) => best >= 2 });
  const asked = [false, true, false, false].map((isFull) => {
    full = isFull;
    store.update(addOne);
    return persist.mock.calls.length;
  });
  expect(asked).toEqual([0, 0, 1, 1]);
});
