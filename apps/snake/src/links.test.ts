import { readFileSync } from "node:fs";
import { createReplay, DIRECTIONS, verifyReplay } from "@core/snake";
import { expect, test } from "vitest";
import { challengeLink, readLink, runLink } from "./links.ts";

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

test("links of format 1 open", () => {
  const stored = JSON.parse(readFileSync(new URL("../../../fixtures/snake/v1/links.json", import.meta.url), "utf8"));
  const run = readLink(stored.run);
  expect(verifyReplay(createReplay(run.options, run.turns))).toMatchObject({ status: "won", score: stored.score });
  expect(readLink(stored.challenge)).toMatchObject({ options: run.options, score: stored.score });
});
