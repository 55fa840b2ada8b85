import { describeContract } from "@core/tooling/contract/suite";
import fc from "fast-check";
import * as engine from "./index.ts";
import { levelOf } from "./playtest.ts";

const TERRAIN = { run: ["......d...!.....", ".....~~...!.....", "##>>^MM---!..=##"] };
const level = fc.constantFrom(levelOf({ task: "dig-unit" }), levelOf(TERRAIN, { task: "dive-unit" }));

const hold = fc
  .tuple(
    fc.constantFrom({ right: true }, { right: true, jump: true }, { left: true }, { action: true }, {}),
    fc.nat(24),
  )
  .map(([input, ticks]) => Array(ticks).fill(input));
/** Often right, since the tasks above are one mark from zero. */
const answer = fc.constant([{ skip: true }, { use: "on" }, { use: "try" }, ...Array(97).fill({}), { skip: true }]);

describeContract({
  engine,
  options: fc.record({ level }),
  inputs: fc
    .array(fc.oneof({ weight: 5, arbitrary: hold }, answer), { minLength: 1, maxLength: 5 })
    .map((moves) => moves.flat()),
});
