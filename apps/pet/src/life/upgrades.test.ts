import { openStored, storedSamples } from "@core/shell/store-contract";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test, vi } from "vitest";
import { fromFile, toFile } from "./file.ts";
import { LIFE } from "./save.ts";

// A later version, whose upgrade shows how many times it has run.
const upgraded = vi.hoisted(() => (pet) => ({ ...pet, state: { ...pet.state, name: `${pet.state.name}!` } }));
vi.mock("./upgrades.ts", async (real) => ({ PET_UPGRADES: [...(await real()).PET_UPGRADES, upgraded] }));

test("one upgrade serves the released life and the released file, and is made once", async () => {
  const life = storedSamples("pet", LIFE.key).find(({ version }) => version === 1);
  expect(openStored(LIFE, life)).toMatchObject({ ...life.data, pet: upgraded(life.data.pet) });
  expect(openStored(LIFE, { version: 1, data: LIFE.initial })).toEqual(LIFE.initial);

  const file = samplesOf("pet", "save-file").find(({ version }) => version === 1);
  const { pet, album } = await fromFile(new Blob([JSON.stringify(file)]));
  expect(pet).toMatchObject(upgraded(file.data));
  expect(await fromFile(toFile(pet, album))).toEqual({ kind: "save", pet, album });
  expect(await fromFile(new Blob([JSON.stringify({ ...file, version: 3, data: null, album })]))).toMatchObject({
    pet: null,
  });
});
