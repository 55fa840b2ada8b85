import { createGame, createReplay, DIRECTIONS, verifyReplay } from "@core/snake";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { LINK_UPGRADES } from "./link-upgrades.ts";
import { challengeLink, raceLink, readLink, runLink } from "./links.ts";
import { SMALL_BOARD } from "./small-board.ts";

const SAMPLES = samplesOf("snake", "links");
const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.slice(1)));
const options = { mode: "levels", difficulty: "hard", seed: 4_294_967_295 };
const small = { mode: "classic", ...SMALL_BOARD };
const turns = ["left", undefined, undefined, "up", ...Array(90), "right"];
const links = [
  runLink(createReplay(options, turns)),
  challengeLink(options, 120),
  raceLink(createReplay(small, turns), "Zé & #1=🐍."),
];

test("a run and a challenge come back from their links, even with a sentence's full stop", () => {
  expect(readLink(links[0])).toMatchObject({ kind: "run", options, turns });
  expect(readLink(`${links[1]}.`)).toMatchObject({ kind: "challenge", options, score: 120 });
  expect(readLink("")).toBeUndefined();
});

test("a race comes back from its link, with its nickname and its board", () => {
  expect(readLink(links[2])).toMatchObject({ kind: "race", options: small, turns, name: "Zé & #1=🐍." });
});

test.each([
  [/name=[^&]*/, "name="],
  [/name=[^&]*/, `name=${"a".repeat(201)}`],
  [/name=[^&]*/, "name=a%E2%80%AEb"],
  [/name=[^&]*&/, ""],
  ["board=small", "board=huge"],
  ["classic", "journey"],
])("a race link with %s changed is broken (%#)", (from, to) => {
  expect(readLink(links[2].replace(from, to))).toEqual({ kind: "broken" });
});

test("a board that a link cannot name is not passed off as the small one", () => {
  expect(() => challengeLink({ mode: "classic", board: { width: 8, height: 8 } }, 5)).toThrow("another game");
});

test("the longest run fits in a link", () => {
  const longest = Array.from({ length: 200_000 }, (_, index) => DIRECTIONS[index % 4]);
  expect(readLink(runLink(createReplay(options, longest))).turns).toHaveLength(200_000);
});

test("a link cut short anywhere is broken", () => {
  for (const link of links) {
    for (let end = 2; end < link.length; end++) expect(readLink(link.slice(0, end))).toEqual({ kind: "broken" });
  }
});

test.each([
  ["run=2", "run=3", "newer"],
  ["rules=1", "rules=2", "newer"],
  ["rules=1", "rules=0", "broken"],
  ["levels", "<b>", "broken"],
  ["seed=4", "seed=5", "broken"],
  ["turns=", "turns=%FF", "broken"],
  ["turns=", `turns=${"_".repeat(200_000)}`, "broken"],
])("a link with %s changed is refused (%#)", (from, to, kind) => {
  expect(readLink(links[0].replace(from, to))).toEqual({ kind });
});

test("two links run together are broken", () => {
  expect(readLink(links[0] + challengeLink({ seed: 1 }, 5))).toEqual({ kind: "broken" });
});

test("a changed link is refused, or can be played and passed on", () => {
  checkMutations({
    samples: [...links, ...SAMPLES.flatMap(({ run, challenge }) => [run, challenge])].map(fieldsOf),
    parse(fields) {
      const link = readLink(`#${new URLSearchParams(Object.entries(Object(fields)))}&`);
      if (!link.options) throw link;
      return link;
    },
    isRefusal: ({ kind }) => kind === "broken" || kind === "newer",
    use(link) {
      const { kind, options, turns, score, name } = link;
      expect(createGame(options).status).toBe("playing");
      const replay = turns && createReplay(options, turns);
      const again = kind === "run" ? runLink(replay) : replay ? raceLink(replay, name) : challengeLink(options, score);
      expect(readLink(again)).toEqual(link);
    },
    runs: 1000,
  });
});

test.each(["run", "challenge"])("every version of a %s link has a sample", (kind) => {
  const versions = SAMPLES.map((sample) => Number(fieldsOf(sample[kind])[kind]));
  expect(unsampledVersions(LINK_UPGRADES, versions)).toEqual([]);
});

test.each(SAMPLES)("the sample links open (%#)", (stored) => {
  const run = readLink(stored.run);
  expect(verifyReplay(createReplay(run.options, run.turns))).toMatchObject({ status: "won", score: stored.score });
  expect(readLink(stored.challenge)).toMatchObject({ options: run.options, score: stored.score });
  if (stored.race) expect(readLink(stored.race)).toEqual({ ...run, kind: "race", name: stored.name });
});
