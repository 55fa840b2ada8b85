import { createGame, step } from "@core/pet";
import { progressOf } from "@core/pet/household";
import { describeFormats, openStored, storedSamples } from "@core/shell/store-contract";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { ALBUM } from "./life/album-keeper.ts";
import { BOOKMARK } from "./life/bookmark.ts";
import { readSave } from "./life/file.ts";
import { readClock, startRealClock } from "./life/real-pace.ts";
import { LAST_REPORT } from "./life/real-weather.ts";
import { forKeeping, LIFE } from "./life/save.ts";
import { PET_UPGRADES } from "./life/upgrades.ts";
import { MINIGAME_MEMORY } from "./minigames/memory.ts";
import { SETTINGS } from "./settings.ts";

const FILES = samplesOf("pet", "save-file");
const NEWEST = PET_UPGRADES.length + 1;
const NOW = Date.parse("2027-03-01T16:00Z");

/** He lives until now, or for an hour if that is less, and is then saved. */
function liveOn({ state, clock, account }) {
  const due = clock.pace === "real" ? readClock(clock, state.secondOfDay, NOW) : { clock, seconds: 60 };
  const later = forKeeping({ state: step(state, { seconds: Math.min(due.seconds, 3600) }), clock: due.clock, account });
  expect(
    readSave(JSON.parse(JSON.stringify({ format: LIFE.key, version: NEWEST, data: later, album: ALBUM.initial }))).kind,
  ).toBe("save");
}

describeFormats("pet", [
  { format: LIFE, use: ({ pet }) => pet && liveOn(pet) },
  { format: SETTINGS },
  { format: BOOKMARK },
  { format: ALBUM, samples: samplesOf("pet", "household").map((data) => ({ version: 1, data })), use: progressOf },
  { format: MINIGAME_MEMORY },
  { format: LAST_REPORT, use: (report) => step(createGame(), { weather: report?.weather ?? undefined }) },
]);

test("a tab of an earlier build never takes today's save for a damaged one", () => {
  const sample = storedSamples("pet", LIFE.key).find(({ version }) => version === NEWEST);
  expect(openStored(LIFE, sample), "a state with new fields needs a new version of the life").toEqual(sample.data);
  expect(createGame().rules === 1 || NEWEST > 1, "the builds that wrote version 1 know only rules 1").toBe(true);
});

test("every version of the exported file has a sample", () => {
  const versions = FILES.map(({ version }) => version);
  expect(unsampledVersions(PET_UPGRADES, versions)).toEqual([]);
});

test("a rabbit from later rules is newer, in storage and in a file", () => {
  const [file] = FILES;
  const pet = { ...file.data, state: { ...file.data.state, rules: 99 } };
  expect(readSave({ ...file, data: pet })).toEqual({ kind: "newer" });
  expect(() => openStored(LIFE, { version: 1, data: { owner: "", pet } })).toThrow("newer");
});

test("a changed file is refused, or its rabbit lives on", () => {
  checkMutations({
    samples: [...FILES, { ...FILES[0], data: { state: createGame(), clock: startRealClock(1320, NOW - 60_000) } }],
    parse(json) {
      const read = readSave(json);
      if (read.kind !== "save") throw read;
      return read;
    },
    isRefusal: ({ kind }) => ["foreign", "newer", "damaged"].includes(kind),
    use: ({ pet, album }) => progressOf(album) && pet && liveOn(pet),
    runs: 600,
  });
});
