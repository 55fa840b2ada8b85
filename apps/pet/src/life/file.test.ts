import { readFileSync } from "node:fs";
import { step } from "@core/pet";
import { bury, createHousehold, MAX_GENERATION } from "@core/pet/household";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { fromFile, toFile } from "./file.ts";

const text = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const open = (content) => fromFile(new Blob([content.constructor === Object ? JSON.stringify(content) : content]));
const FILE = samplesOf("pet", "save-file").find(({ version }) => version === 3);
const [ALBUM_ONLY] = samplesOf("pet", "album-file");
const [RELEASED] = samplesOf("pet", "lived-out");
const MOD = text("fixtures/pet/v2/mod.json");

test.each([
  ["a rabbit and an album", FILE],
  ["an album alone", ALBUM_ONLY],
])("a file of %s opens whole, and is written again as it was", async (_, file) => {
  const { pet, album } = await open(file);
  expect(album.graves.length).toBeGreaterThan(0);
  expect(JSON.parse(await toFile(pet, album).text())).toEqual(file);
});

test.each(Object.entries(RELEASED.deaths))(
  "the released file %s dies as the release had him die, and is buried",
  async (name, death) => {
    const { pet, album } = await open(name === "own" ? RELEASED.file : text(`fixtures/pet/v1/${name}`));
    expect(album).toEqual(createHousehold());
    let { state } = pet;
    for (let turn = 0; state.status === "playing"; turn++)
      state = step(state, RELEASED.routine[turn % RELEASED.routine.length]);
    expect(state).toMatchObject({ ...death, rules: 1 });
    expect(state).not.toHaveProperty("story");
    expect(bury(album, state).graves[0].moments).toHaveLength(6);
  },
);

test("a rabbit may be of any generation that a grave may", async () => {
  const of = (generation) => open({ ...FILE, data: { ...FILE.data, generation } });
  expect((await of(MAX_GENERATION)).pet.generation).toBe(MAX_GENERATION);
  expect(await of(MAX_GENERATION + 1)).toEqual({ kind: "damaged", field: "generation" });
});

test.each([
  ["has lost its album", { ...FILE, album: undefined }, { kind: "damaged", field: "album" }],
  ["has lost its rabbit", { ...FILE, data: {} }, { kind: "damaged", field: "state" }],
  [
    "has a damaged grave",
    { ...FILE, album: { ...FILE.album, graves: [{ id: 1 }] } },
    { kind: "damaged", field: "album.graves[0].id" },
  ],
  ["has a newer album", { ...FILE, album: { version: 2 } }, { kind: "newer" }],
  ["is a newer one with no rabbit", { ...ALBUM_ONLY, version: 4 }, { kind: "newer" }],
  ["is a released one with no rabbit", { ...ALBUM_ONLY, version: 2 }, { kind: "damaged", field: "data" }],
  ["is another game's", { ...FILE, format: "fliperama-gradebook" }, { kind: "foreign" }],
  ["is a mod in Windows-1252", Buffer.from(MOD, "latin1"), { kind: "unreadable" }],
  [
    "is a mod with a stray comma",
    MOD.replace('"seconds": 300', '"seconds": 300,'),
    { kind: "unreadable", field: expect.stringContaining("position") },
  ],
  ["is a newer mod", MOD.replace('"version": 1', '"version": 2'), { kind: "newer" }],
  ["is too large a mod", MOD + " ".repeat(1_000_000), { kind: "mod-too-large" }],
  [
    "is a mod with a mistake",
    MOD.replace('"menu": "fun"', '"menu": "bar"'),
    { kind: "bad-mod", field: expect.stringMatching(/^mod.tables.actions.karaoke.menu must/) },
  ],
])("a file that %s is refused, with the reason", async (_, content, problem) => {
  expect(await open(content)).toEqual(problem);
});

test("a mod opens, with or without the mark that Notepad puts first", async () => {
  for (const content of [MOD, `\uFEFF${MOD}`])
    expect(await open(content)).toEqual({ kind: "mod", mod: JSON.parse(MOD) });
});
