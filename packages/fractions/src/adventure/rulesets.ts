import { LEVELS_1 } from "./levels/levels.ts";
import { TASKS } from "./mechanics/tasks.ts";
import type { Rules, Ruleset } from "./model/ruleset.ts";

const RULES_1: Ruleset = {
  // Every speed is a whole number of sixteenths of a pixel a tick. So no sum is ever rounded, and a jump is exactly
  // the same wherever in a level it is made. A held jump clears three tiles up or five across.
  physics: {
    walkSpeed: 300,
    jumpSpeed: 750,
    gravity: 2250,
    jumpGraceTicks: 6,
    grip: { gain: 1800, loss: 3600 },
    fallSpeed: 900,
  },
  duck: { width: 36, height: 44 },
  moves: {
    hopSpeed: 375,
    flapSpeed: 562.5,
    springSpeed: 1125,
    updraftSpeed: 337.5,
    beltSpeed: 120,
    crumbleTicks: { gone: 40, back: 160 },
    lostTicks: 30,
  },
  tasks: TASKS,
  levels: LEVELS_1,
  scaffoldMisses: 2,
  mostRounds: 3,
  starShares: [0.4, 0.7, 1],
  // Half of practice's pace, since a level's tasks get harder as well.
  pacing: { climb: { right: { own: 1, others: 0 }, wrong: { own: -2, others: 0 } }, reviewGap: 2 },
};

export const RULESETS: Readonly<Record<Rules, Ruleset>> = { 1: RULES_1 };
