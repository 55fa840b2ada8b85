import { box } from "../platformer/world.ts";
import { DEFAULT_QUESTIONS } from "./default-questions.ts";
import { WORLD } from "./island.ts";
import type { Ruleset } from "./ruleset.ts";
import { SYLLABUS_1 } from "./syllabus-1.ts";

const ANY_ATTEMPT = { firstAttempt: 100, laterAttempt: 100, isMedalKept: true };

export const RULES_1: Ruleset = {
  world: {
    width: WORLD.width,
    height: WORLD.height,
    viewWidth: WORLD.viewWidth,
    physics: { walkSpeed: 220, jumpSpeed: 470, gravity: 1100, jumpGraceTicks: 6 },
    start: box(90, 390, 36, 44),
    grounds: [WORLD.ground],
    // Copies, because a frozen list is slower to loop over.
    platforms: [...WORLD.platforms],
    triggers: [...WORLD.pads],
  },
  lockTicks: 30,
  scoring: { list: ANY_ATTEMPT, practice: ANY_ATTEMPT },
  syllabus: SYLLABUS_1,
  pacing: {
    // Two right answers climb a level and one miss drops one. The other skills move too, or a short round over many
    // would never leave its first level.
    climb: { right: { own: 2, others: 1 }, wrong: { own: -4, others: -1 } },
    reviewGap: 2,
  },
  defaults: { questions: DEFAULT_QUESTIONS, lives: 3, practice: { lives: null, count: 10, level: 1 } },
};
