import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundleAsGlobal } from "@core/tooling/bundle";
import { describeGoldens, testNewestIsRecorded } from "@core/tooling/contract/golden-files";
import { findHazards } from "@core/tooling/contract/hazards";
import { checkMutations } from "@core/tooling/contract/mutation";
import { describeContract } from "@core/tooling/contract/suite";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { market, penalties, samba, scrub, walkHome } from "./index.ts";

const way = fc.constantFrom(-1, 0, 1);
const pointer = fc.option(fc.record({ x: fc.nat(480), y: fc.nat(480) }), { nil: undefined });
const GAMES = [
  ["penalties", penalties, { pointer, across: way, down: way, kick: fc.boolean() }],
  ["scrub", scrub, { pointer, across: way, down: way, rub: fc.boolean() }],
  ["market", market, { pointer, across: way }],
  ["samba", samba, { thumb: fc.boolean(), slap: fc.boolean() }],
  ["walk-home", walkHome, { across: way }],
];
/** The suite checks after every input, so each is held for this many steps: a whole game is then ten checks. */
const HELD = 200;

describe.each(GAMES)("%s", (name, game, fields) => {
  const input = fc.record(fields);
  const hold = (state, given) => {
    for (let tick = 1; tick < HELD; tick++) game.advance(state, given);
    return state;
  };
  const engine = {
    ...game,
    step: (state, given) => hold(game.step(state, given), given),
    advance: (state, given) => game.advance(hold(state, given), given),
  };

  describeContract({
    engine,
    options: fc.record({ alcohol: fc.nat(100) }),
    inputs: fc.array(input, { maxLength: 11 }),
  });
  describeGoldens(`pet-minigames/${name}`, game);
  testNewestIsRecorded(`pet-minigames/${name}`, game);

  test("the stored sample opens whole", () => {
    const file = new URL(`../../../../fixtures/pet-minigames/${name}/v1/state.json`, import.meta.url);
    const stored = JSON.parse(readFileSync(file, "utf8"));
    expect(game.parseState(stored)).toEqual(stored);
  });

  test("a changed state is refused, or plays on and can be saved again", () => {
    const inputs = fc.sample(input, { seed: 1, numRuns: 4 });
    const samples = inputs.map((_, count) =>
      inputs.slice(0, count + 1).reduce(engine.step, game.createGame({ seed: count })),
    );
    checkMutations({
      samples,
      runs: 300,
      parse: game.parseState,
      use: (state) =>
        game.parseState(JSON.parse(JSON.stringify(inputs.reduce((latest, given) => game.step(latest, given), state)))),
    });
  });
});

test("the minigames use no clock, no ambient randomness and no inexact maths", async () => {
  const entry = fileURLToPath(new URL("index.ts", import.meta.url));
  expect(findHazards(await bundleAsGlobal(entry, "engine", ["valibot"]))).toEqual([]);
});
