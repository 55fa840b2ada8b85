import { createGame, step } from "@core/pet";
import { bury, createHousehold, graveOf, MAX_GRAVES } from "@core/pet/household";
import { stubStorage } from "@core/shell/store-contract";
import { expect, test } from "vitest";
import { ALBUM, AlbumKeeper } from "./album-keeper.ts";
import { toFile } from "./file.ts";

const dead = (name) => ({
  state: step(createGame({ name }), { seconds: 9e5 }),
  clock: { pace: "story" },
  account: null,
});
const [ANA, BIA, CID] = ["Ana", "Bia", "Cid"].map(dead);
const names = ({ graves }) => graves.map(({ name }) => name).sort();
const crowd = (count) => ({
  ...createHousehold(),
  graves: Array(count)
    .fill(graveOf(CID.state))
    .map((grave, index) => ({ ...grave, id: `g${index}` })),
});

function browser(stored) {
  const texts = stubStorage(stored ? { [ALBUM.key]: stored } : {});
  const { setItem } = localStorage;
  const [problems, earned] = [[], []];
  return {
    texts,
    problems,
    earned,
    tab: () => new AlbumKeeper({ earned: (ids) => earned.push(...ids), cannotSave: (one) => problems.push(one) }),
    fill(isFull) {
      localStorage.setItem = isFull ? () => expect.unreachable("full") : setItem;
    },
  };
}

test("two tabs each add their graves, and neither loses the other's", () => {
  const { tab } = browser();
  const [first, second] = [tab(), tab()];
  first.keep(ANA);
  second.keep(BIA);
  first.keep(ANA);
  expect([first, second, tab()].map(({ household }) => names(household))).toEqual(Array(3).fill(["Ana", "Bia"]));
});

test("a grave that full storage refuses is still exported, and is saved later beside what another tab added", async () => {
  const { tab, fill, problems } = browser();
  const [first, second] = [tab(), tab()];
  fill(true);
  first.keep(ANA);
  expect([first.isBuried(ANA), problems[0]]).toEqual([false, "unavailable"]);
  expect(names(JSON.parse(await first.toFile(null).text()).album)).toEqual(["Ana"]);
  fill(false);
  second.keep(BIA);
  first.keep(CID);
  expect([names(tab().household), first.isBuried(ANA)]).toEqual([["Ana", "Bia", "Cid"], true]);
});

test("a newer album is never written over, and a damaged one is kept aside", () => {
  const newer = { version: 1, data: { version: 2 } };
  const later = browser(newer);
  const keeper = later.tab();
  keeper.keep(ANA);
  expect([keeper.isBuried(ANA), later.texts.get(ALBUM.key)]).toEqual([false, JSON.stringify(newer)]);

  const { tab, texts } = browser({ version: 1, data: { version: 1, graves: "Bia" } });
  tab().keep(ANA);
  expect([names(tab().household), texts.get(`${ALBUM.key}.damaged.1`)]).toEqual([
    ["Ana"],
    expect.stringContaining("Bia"),
  ]);
});

test("a full album takes no grave and no file that would overfill it, until one is removed", async () => {
  const keeper = browser({ version: 1, data: crowd(MAX_GRAVES) }).tab();
  const other = bury(createHousehold(), BIA.state);
  keeper.keep(ANA);
  expect([keeper.isBuried(ANA), keeper.merge(other)]).toEqual([false, false]);
  expect(await keeper.open(toFile(null, other))).toEqual({ kind: "no-room" });
  expect(await keeper.open(keeper.toFile(null))).toMatchObject({ kind: "save" });
  keeper.remove("g7");
  keeper.keep(ANA);
  expect([keeper.isBuried(ANA), keeper.household.graves.length]).toEqual([true, MAX_GRAVES]);
});

test("an unsaved grave stays in the page if another tab takes the last plot", () => {
  const { tab, fill } = browser({ version: 1, data: crowd(MAX_GRAVES - 1) });
  const first = tab();
  fill(true);
  first.keep(ANA);
  fill(false);
  tab().keep(BIA);
  expect([names(first.household)[0], first.isBuried(ANA), names(tab().household)[0]]).toEqual(["Ana", false, "Bia"]);
});

test("an achievement is announced once, whichever tab sees it", () => {
  const { tab, earned } = browser();
  const pet = { ...ANA, state: step(createGame(), { action: "ball", score: 95 }) };
  const [first, second] = [tab(), tab()];
  expect(first.lacks(pet.state)).toBe(true);
  for (const keeper of [first, first, second]) keeper.keep(pet);
  expect([earned, first.lacks(pet.state)]).toEqual([["golden-paw"], false]);
});
