import { createGame } from "@core/pet";
import { stubStorage } from "@core/shell/store-contract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Keeper } from "./keeper.ts";
import { rabbitMsAt } from "./real-pace.ts";

const HOUR_MS = 3_600_000;
const BEDTIME = 23 * 60;

function opened() {
  const keeper = new Keeper({ stepped() {}, caughtUp() {}, lostHim() {}, cannotSave: expect.unreachable });
  keeper.claim();
  return keeper;
}

/** At story pace, with his clock showing what it would in real time, so that it has nothing to make up. */
function adopted() {
  const keeper = opened();
  const secondOfDay = rabbitMsAt(BEDTIME, Date.now()) / 1000;
  keeper.takeIn({ state: createGame({ secondOfDay }), clock: { pace: "story" }, account: null });
  return keeper;
}

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2027, 2, 1, 12) });
  stubStorage({});
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { addEventListener() {} });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the days for which a story was closed are not lived when he changes to real time", () => {
  const keeper = adopted();
  const before = keeper.exactTime;
  vi.setSystemTime(Date.now() + 72 * HOUR_MS);
  keeper.changePace(BEDTIME);
  keeper.pass(0, false);
  expect(keeper.exactTime).toBe(before);
  vi.setSystemTime(Date.now() + 60_000);
  keeper.pass(0, false);
  expect(keeper.exactTime).toBe(before + 60);
});

test("real time that is owed is lived before he changes to story pace, and no more after", () => {
  const keeper = adopted();
  const before = keeper.exactTime;
  keeper.changePace(BEDTIME);
  vi.setSystemTime(Date.now() + HOUR_MS + 500);
  keeper.changePace();
  expect(keeper.exactTime).toBe(before + 3600.5);
  vi.setSystemTime(Date.now() + 9 * HOUR_MS);
  const later = opened();
  later.pass(0, false);
  expect(later.pet).toMatchObject({ state: { time: before + 3600 }, clock: { pace: "story" } });
});

test("changing pace back and forth keeps even the fraction of a second", () => {
  const keeper = adopted();
  keeper.pass(25, false);
  const before = keeper.exactTime;
  expect(before % 1).toBe(0.5);
  for (const bedtime of [0, undefined, BEDTIME, undefined]) {
    keeper.changePace(bedtime);
    expect(keeper.exactTime).toBe(before);
  }
});

test("a new name changes nothing else, is saved, and must be one that he could be adopted with", () => {
  const keeper = adopted();
  const { state } = keeper.pet;
  keeper.rename("  Zé Cenoura ");
  expect(() => keeper.rename(" ")).toThrow("name");
  expect(opened().pet.state).toEqual({ ...state, name: "Zé Cenoura" });
});
