import { describePortability } from "@core/tooling/contract/portability";
import { describeContract } from "@core/tooling/contract/suite";
import fc from "fast-check";
import * as engine from "./index.ts";

const { questions } = engine.createGame();

const lives = fc.option(fc.integer({ min: 1, max: 3 }));
const practice = fc.record({
  skills: fc.subarray([...engine.SKILLS], { minLength: 1 }),
  count: fc.integer({ min: 1, max: 4 }),
});
const press = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom({}, { jump: true }) },
  { weight: 1, arbitrary: fc.constantFrom({ pick: 0 }, { pick: 1 }, { pick: 2 }, { pick: 7 }, { restart: true }) },
);
const hold = fc.constantFrom({ right: true }, { right: true }, { right: true }, { left: true }, {});
const move = fc
  .tuple(press, hold, fc.integer({ min: 1, max: 80 }))
  .map(([pressed, held, ticks]) => [{ ...pressed, ...held }, ...Array(ticks).fill(held)]);

describeContract({
  engine,
  options: fc.oneof(
    fc.record({ lives, questions: fc.subarray([...questions], { minLength: 1 }) }, { requiredKeys: [] }),
    fc.record({ lives, practice }),
  ),
  inputs: fc.array(move, { minLength: 1, maxLength: 20, size: "max" }).map((moves) => moves.flat()),
});

describePortability(
  new URL("index.ts", import.meta.url),
  new URL("../../../fixtures/fractions/v1/golden-practice.json", import.meta.url),
);
describePortability(
  new URL("index.ts", import.meta.url),
  new URL("../../../fixtures/fractions/v1/golden-runs.json", import.meta.url),
);
