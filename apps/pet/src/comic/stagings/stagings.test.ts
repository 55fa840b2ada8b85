import { createGame, tablesOf } from "@core/pet";
import { expect, test } from "vitest";
import { PLACES, placeOf } from "../../places/whereabouts.ts";
import { loadStagings } from "./load.ts";

const idsOf = ({ windows }) => Object.values(windows).flatMap(({ incidents }) => Object.keys(incidents));

test.each([1, 2])("under rules %i every incident has a staging, and each place stages only its own", async (rules) => {
  const state = createGame({ rules });
  for (const [action, outing] of Object.entries(tablesOf(state).outings))
    expect(Object.keys(await loadStagings(placeOf(state, action))).sort()).toEqual(idsOf(outing).sort());
});

test("no two incidents share a pose, and each draws something besides him", async () => {
  const stagings = (await Promise.all(PLACES.map(loadStagings))).flatMap(Object.entries);
  expect(new Set(stagings.map(([, { pose }]) => JSON.stringify(pose))).size).toBe(stagings.length);
  const bare = stagings.filter(([, { behind, before, pose }]) => !behind && !before && !pose.signs);
  expect(bare.map(([id]) => id)).toEqual([]);
});
