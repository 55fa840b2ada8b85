import { integer, parse, SEED } from "@core/kit";
import type { Rules } from "../model/rules-version.ts";
import type { Stage } from "../model/stage.ts";
import { RULESETS } from "../rulesets/rulesets.ts";
import { MAX_START_STAGE, RULES } from "./options.ts";

const NUMBER = integer(1, MAX_START_STAGE);

/** The stages of one Journey. Each is built straight from the seed and its number, in any order. */
export class StageGenerator {
  readonly seed: number;
  readonly rules: Rules;

  /** `seed` is any unsigned 32-bit integer, and `rules` is the newest version by default. */
  constructor(seed: number, rules?: Rules) {
    this.seed = parse(SEED, seed, "seed");
    this.rules = parse(RULES, rules, "rules");
  }

  /** `number` counts from 1. */
  stage(number: number): Stage {
    return RULESETS[this.rules].journey.stages(this.seed, parse(NUMBER, number, "number"));
  }
}
