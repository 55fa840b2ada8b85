import { stubStorage } from "@core/shell/store-contract";
import { beforeEach, expect, test } from "vitest";
import { LATEST_MATCHES, MatchSaves } from "./kept.ts";
import { Progress } from "./progress.ts";
import { Tape } from "./tape.ts";

const SEATS = [0, 1].map((slot) => ({ slot, name: "", driver: "touch" }));
const newTab = () => new MatchSaves(() => {});
const start = (id, saves = newTab()) =>
  new Progress(saves, { id, seats: SEATS, series: [0, 2] }, new Tape({ roundsToWin: 1 }));

function finish(progress) {
  while (progress.state.status === "playing") progress.step(["up"]);
  return progress;
}

beforeEach(() => stubStorage({}));

test("a match is kept from its first move, and opens as it was left, in either shape", () => {
  const progress = start(1);
  progress.save();
  expect(newTab().find(1)).toBeUndefined();
  for (const turns of [["down"], [null, "up"], []]) progress.step(turns);
  progress.save();
  const { tape } = Progress.reopen(newTab(), newTab().find(1));
  expect(tape.state).toEqual(progress.state);
  expect(tape.shaped("tall").state.snakes.map(({ heading }) => heading)).toEqual(["right", "left"]);
  expect(tape.shaped("tall").shaped("wide").state).toEqual(progress.state);
});

test("a tab whose match another has taken over never writes it again", () => {
  const first = start(1);
  first.step([]);
  const second = Progress.reopen(newTab(), newTab().find(1));
  second.save();
  finish(first);
  expect([first.isStale, second.isStale, newTab().find(1).replay.steps]).toEqual([true, false, 1]);
});

test("a win counts once toward the series, however often the result is opened", () => {
  expect(finish(start(1)).series).toEqual([0, 3]);
  expect(Progress.reopen(newTab(), newTab().find(1)).series).toEqual([0, 3]);
});

test("old finished matches make way, and an unfinished one never does", () => {
  start(0).step([]);
  for (let id = 1; id <= LATEST_MATCHES + 2; id++) finish(start(id));
  expect(newTab().matches.value.map(({ id }) => id)).toEqual([7, 6, 5, 4, 3, 0]);
});

test("a deleted match can be brought back", () => {
  const saves = newTab();
  finish(start(1, saves));
  const match = saves.find(1);
  saves.setDeleted([match], true);
  expect(newTab().find(1)).toBeUndefined();
  saves.setDeleted([match], false);
  expect(newTab().find(1)).toEqual(match);
});

test("matches are deleted together, and bringing them back neither doubles nor rewinds one that is there", () => {
  const saves = newTab();
  for (const id of [1, 2, 3]) start(id, saves).step([]);
  const all = saves.matches.value;
  saves.setDeleted(all.slice(1), true);
  expect(newTab().matches.value.map(({ id }) => id)).toEqual([3]);
  finish(Progress.reopen(saves, saves.find(3)));
  saves.setDeleted(all, false);
  expect(newTab().matches.value.map(({ id, isOver }) => `${id} ${isOver}`)).toEqual(["3 true", "2 false", "1 false"]);
});
