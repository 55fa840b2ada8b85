import { createGame, createReplay, DIRECTIONS, verifyReplay } from "@core/snake";
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { LINK_UPGRADES } from "./link-upgrades.ts";
import { challengeLink, readLink, runLink } from "./links.ts";

const SAMPLES = samplesOf("snake", "links");
const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.slice(1)));
const options = { mode: "levels", difficulty: "hard", seed: 4_294_967_295 };
const turns = ["left", undefined, undefined, "up", ...Array(90), "right"];
const links = [runLink(createReplay(options, turns)), challengeLink(options, 120)];

test("a run and a challenge come back from their links, even with a sentence's full stop", () => {
  expect(readLink(links[0])).toMatchObject({ kind: "run", options, turns });
  expect(readLink(`${links[1]}.`)).toMatchObject({ kind: "challenge", options, score: 120 });
  expect(readLink("")).toBeUndefined();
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
  ["run=1", "run=2", "newer"],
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
    samples: [...links, SAMPLES[0].run, SAMPLES[0].challenge].map(fieldsOf),
    parse(fields) {
      const link = readLink(`#${new URLSearchParams(Object.entries(Object(fields)))}&`);
      if (!link.options) throw link;
      return link;
    },
    isRefusal: ({ kind }) => kind === "broken" || kind === "newer",
    use(link) {
      const { kind, options, turns, score } = link;
      expect(createGame(options).status).toBe("playing");
      const again = kind === "run" ? runLink(createReplay(options, turns)) : challengeLink(options, score);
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
});
