import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHOICES_UPGRADES, PROFILE_UPGRADES } from "../../upgrades.ts";
import {
  advance,
  choicesOf,
  createGame,
  createProfile,
  createReport,
  ISLANDS,
  LEVELS,
  mergeProfiles,
  OUTFITS,
  parseChoices,
  parseProfile,
  parseState,
  profileAfter,
  scoreOf,
  solveLevel,
  standingOf,
} from "../index.ts";
import { levelOf } from "../playtest.ts";
import { standingAmong } from "./standing.ts";

/** The shape of the game's own levels. */
const ALL = ISLANDS.flatMap((island) =>
  island === "castle" ? { id: island, island } : [1, 2, 3, 4, 5, 6].map((n) => ({ id: `${island}-${n}`, island })),
);
const finished = (ids, stars = 0) => ({
  ...createProfile(),
  levels: Object.fromEntries(ids.map((id) => [id, { stars, duckling: false }])),
});
const standing = (...ids) => standingAmong(ALL, finished(ids));
const LAST_LEVELS = ISLANDS.slice(0, -1).map((island) => `${island}-6`);

/** A level of a lesson and four challenges, whose first `misses` challenges are missed once. */
function won(misses) {
  const options = { level: levelOf({ task: "dig-unit", lesson: true }, ...Array(4).fill({ task: "dig-unit" })) };
  const met = [];
  const learner = ({ origin }) => {
    if (met.includes(origin.x)) return undefined;
    return met.push(origin.x) > 1 && met.length <= misses + 1 ? [0] : undefined;
  };
  const state = createGame(options);
  for (const input of solveLevel(options, learner)) advance(state, input);
  return state;
}

test("finishing a level opens the next whatever the stars, and an island's first opens the next island", () => {
  expect(standing().open).toEqual(["beach-1"]);
  expect(standing("beach-1").open).toEqual(["beach-1", "beach-2", "orchard-1"]);
  expect(standing("beach-1", "orchard-1", "canyon-1", "clouds-1", "waterworks-1").open).toContain("springs-1");
  expect(standing("canyon-3").open).toEqual(["beach-1", "canyon-3", "canyon-4"]);
});

test("an island's last level gives its sixth, and only all six open the castle and light the lighthouse", () => {
  expect(standing("beach-5", "canyon-6").sixths).toEqual(["canyon"]);
  expect(standing(...LAST_LEVELS.slice(1), "springs-1").open).not.toContain("castle");
  expect(standing(...LAST_LEVELS)).toMatchObject({ open: expect.arrayContaining(["castle"]), isLit: false });
  expect([standing("castle").isLit, standing(...LAST_LEVELS, "castle").isLit]).toEqual([false, true]);
});

test("playing whatever is open, in any order, finishes every level", () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (picks) => {
      const done = [];
      while (done.length < ALL.length) {
        const left = standing(...done).open.filter((id) => !done.includes(id));
        expect(left).not.toEqual([]);
        done.push(left[picks.next().value % left.length]);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("stars unlock what she may wear, and only those of the game's own levels count", () => {
  const outfit = { hat: "straw", colour: "yellow" };
  expect(standingOf({ ...finished(["beach-1", "mine"], 3), outfit })).toMatchObject({
    stars: 3,
    outfit: { hat: "none", colour: "yellow" },
  });
  expect(standingOf({ ...finished(LEVELS.slice(0, 2), 3), outfit }).outfit).toEqual(outfit);
  expect(Math.max(...Object.values({ ...OUTFITS.hat, ...OUTFITS.colour }))).toBe(3 * ALL.length);
});

test("a profile keeps her best, and takes nothing from an unfinished level", () => {
  const best = profileAfter({ ...won(1), foundDuckling: true });
  expect(best.levels).toEqual({ test: { stars: 2, duckling: true } });
  expect(profileAfter(won(3), best)).toEqual(best);
  expect(profileAfter(won(0), best).levels).toEqual({ test: { stars: 3, duckling: true } });
  expect(profileAfter(createGame(), best)).toEqual(best);
});

test.each([0, 1, 2, 3, 4])("the score of a level with %i misses explains its stars", (misses) => {
  const state = won(misses);
  const { marks, needed } = scoreOf(state);
  expect(marks).toEqual([0, 1, 2, 3].map((index) => index >= misses));
  expect(needed.filter((count) => count <= 4 - misses)).toHaveLength(state.stars);
});

test("merging loses nothing of either profile, in either order", () => {
  const best = fc.record({ stars: fc.nat(3), duckling: fc.boolean() });
  const profile = fc
    .dictionary(fc.constantFrom("beach-1", "beach-2", "toString"), best)
    .map((levels) => ({ ...createProfile(), levels }));
  fc.assert(
    fc.property(profile, profile, (one, other) => {
      const merged = mergeProfiles(one, other);
      expect([mergeProfiles(other, one), mergeProfiles(merged, one)]).toEqual([merged, merged]);
      for (const [id, { stars, duckling }] of [one, other].flatMap(({ levels }) => Object.entries(levels)))
        expect(merged.levels[id].stars >= stars && merged.levels[id].duckling >= duckling).toBe(true);
    }),
    { seed: 1 },
  );
  const [cap, bow] = ["cap", "bow"].map((hat) => ({ ...createProfile(), outfit: { hat, colour: "green" } }));
  expect([mergeProfiles(cap, bow), mergeProfiles(createProfile(), bow)]).toEqual([cap, bow]);
});

test("a changed profile is refused, or can be used and saved again", () => {
  checkMutations({
    samples: samplesOf("fractions", "adventure-profile"),
    parse: parseProfile,
    use(profile) {
      expect(standingOf(profile).open).toContain("beach-1");
      expect(parseProfile(JSON.parse(JSON.stringify(profile)))).toEqual(profile);
    },
    runs: 600,
  });
});

test.each([
  ["profile", parseProfile, PROFILE_UPGRADES],
  ["choices", parseChoices, CHOICES_UPGRADES],
])("a stored %s of every version opens whole, and a later one is refused as newer", (name, parse, upgrades) => {
  const samples = samplesOf("fractions", `adventure-${name}`);
  expect(
    unsampledVersions(
      upgrades,
      samples.map(({ version }) => version),
    ),
  ).toEqual([]);
  for (const { version, ...rest } of samples) expect(parse({ version, ...rest })).toMatchObject(rest);
  expect(() => parse({ ...samples[0], version: 99 })).toThrow("newer version");
});

test("a stored level opens whole, and agrees with its stored choices", () => {
  const [[stored], [choices]] = ["state", "choices"].map((name) => samplesOf("fractions", `adventure-${name}`));
  const state = parseState(stored);
  expect(state).toMatchObject(stored);
  expect(choicesOf(state)).toEqual(parseChoices(choices));
  expect(createReport(choices)).toEqual(createReport(state));
});
