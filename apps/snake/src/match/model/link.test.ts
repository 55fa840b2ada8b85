import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, unsampledVersions } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { MATCH_LINK_UPGRADES, matchLink, readMatchLink } from "./link.ts";

const SAMPLES = samplesOf("snake-match", "links").flat();
const [{ hash: HASH }] = SAMPLES;
const fieldsOf = (hash) => Object.fromEntries(new URLSearchParams(hash.slice(1)));

test.each(SAMPLES)(
  "a released link plays its match, to step $steps, and is written again alike",
  ({ hash, ...outcome }) => {
    const { seats, tape } = readMatchLink(hash).data;
    const { steps, winner, snakes } = tape.state;
    expect({ names: seats.map(({ name }) => name), steps, winner, heads: snakes.map(({ body }) => body[0]) }).toEqual(
      outcome,
    );
    expect(matchLink(seats, tape.replay)).toBe(hash);
  },
);

test("every version of the link has a sample", () => {
  expect(
    unsampledVersions(
      MATCH_LINK_UPGRADES,
      SAMPLES.map(({ hash }) => Number(fieldsOf(hash).match)),
    ),
  ).toEqual([]);
});

test("a link cut short anywhere is refused, and one copied with its full stop is not", () => {
  for (let length = 1; length < HASH.length; length++)
    expect(readMatchLink(HASH.slice(0, length)).kind).toBe("damaged");
  expect(readMatchLink(`${HASH}).`).kind).toBe("read");
});

test.each([
  ["match=1", "match=2", "newer"],
  ["rules=1", "rules=99", "newer"],
  ["slots=01", "slots=00", "damaged"],
  ["slots=01", "slots=012", "damaged"],
  ["name0=", "name0=%E2%80%AE", "damaged"],
  ["turns=", `turns=${"A".repeat(300_000)}`, "damaged"],
])("a link whose %s is changed is refused (%#)", (from, to, kind) => {
  expect(readMatchLink(HASH.replace(from, to)).kind).toBe(kind);
});

test("a changed link is refused, or has a seat for each snake and can be shared again", () => {
  class Refused extends Error {}
  checkMutations({
    samples: SAMPLES.map(({ hash }) => fieldsOf(hash)),
    runs: 300,
    parse(fields) {
      const reading = readMatchLink(`#${new URLSearchParams(Object.entries(Object(fields)))}`);
      if (reading.kind !== "read") throw new Refused();
      return reading.data;
    },
    isRefusal: (error) => error instanceof Refused,
    use({ seats, tape }) {
      expect(seats).toHaveLength(tape.state.snakes.length);
      expect(readMatchLink(matchLink(seats, tape.replay)).data.tape.state).toEqual(tape.state);
    },
  });
});
