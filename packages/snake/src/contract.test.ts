import { describeGoldens, testNewestIsRecorded } from "@core/tooling/contract/golden-files";
import { describePortability } from "@core/tooling/contract/portability";
import { describeContract } from "@core/tooling/contract/suite";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as engine from "./index.ts";
import { autoplay } from "./playtest.ts";

const common = {
  difficulty: fc.constantFrom(...engine.DIFFICULTIES),
  startLength: fc.integer({ min: 1, max: 12 }),
  powerUps: fc.boolean(),
};
const side = fc.integer({ min: 4, max: 12 });
/** Random turns soon hit a wall, so most moves go round a loop, which keeps a snake alive among the hazards. */
const loop = fc.nat(1).map((extra) => engine.DIRECTIONS.flatMap((turn) => [{ turn }, ...Array(1 + extra).fill({})]));
const stray = fc.constantFrom(...engine.DIRECTIONS, "nowhere", undefined).map((turn) => [{ turn }]);

describeContract({
  engine,
  options: fc.oneof(
    { weight: 4, arbitrary: fc.record({ ...common, startStage: fc.noBias(fc.integer({ min: 1, max: 40 })) }) },
    {
      weight: 1,
      arbitrary: fc.record({
        ...common,
        mode: fc.constant("classic"),
        board: fc.record({ width: side, height: side }),
      }),
    },
    { weight: 1, arbitrary: fc.record({ ...common, mode: fc.constantFrom("levels", "versus") }) },
  ),
  inputs: fc
    .array(fc.oneof(loop, loop, stray), { minLength: 1, maxLength: 10, size: "max" })
    .map((moves) => moves.flat()),
});

describePortability(
  new URL("index.ts", import.meta.url),
  new URL("../../../fixtures/snake/v1/golden-runs.json", import.meta.url),
);

describeGoldens("snake", engine);
testNewestIsRecorded("snake", engine);

test.each(engine.MODES)("a long run of %s survives a save at every step", (mode) => {
  const options = { mode, seed: 3, startStage: mode === "journey" ? 8 : 1 };
  const state = engine.createGame(options);
  let reloaded = engine.createGame(options);
  for (const turn of autoplay(state, ({ steps }) => steps === 1200)) {
    reloaded = engine.step(engine.parseState(JSON.parse(JSON.stringify(reloaded))), { turn });
  }
  expect(reloaded).toEqual(state);
});
