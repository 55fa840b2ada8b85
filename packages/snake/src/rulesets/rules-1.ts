import { cpuController } from "../controllers/cpu.ts";
import { rivalController } from "../controllers/rival.ts";
import { beetles } from "../elements/beetles.ts";
import { lava } from "../elements/lava.ts";
import { meteors } from "../elements/meteors.ts";
import { blinkers, lasers, turret } from "../elements/pulses.ts";
import { rivalSteeredBy } from "../elements/rival.ts";
import { saws } from "../elements/saws.ts";
import { spectre } from "../elements/spectre.ts";
import { generatedStages } from "../stages/generate.ts";
import { drawnLevels, seededLevel } from "../stages/level-boards.ts";
import { listedStages } from "../stages/source.ts";
import { PLAN_1 } from "./rules-1-plan.ts";
import { PROMISES_1 } from "./rules-1-promises.ts";
import type { Ruleset } from "./ruleset.ts";

/** How long each timed power lasts, under version 1 of the rules. */
export const POWER_MS = { slow: 7000, ghost: 6000, double: 10_000 } as const;

const ARENA_PACE = { fasterMs: 7, shortestMs: 55 };
const RIVAL = { overlookPercent: { easy: 50, normal: 30, hard: 15 }, restsOneIn: { easy: 2, normal: 3, hard: 4 } };
const CPU_RANDOM_PERCENT = { easy: 16, normal: 5, hard: 0 };

export const RULES_1: Ruleset = {
  defaults: { mode: "journey", difficulty: "normal", seed: 0, startStage: 1, startLength: 4, powerUps: true },
  tuning: {
    firstStepMs: { easy: 170, normal: 130, hard: 95 },
    slowFactor: 1.75,
    points: { apple: 10, applePerStage: 2, golden: 50, powerUp: 5 },
    golden: { percent: 12, staysMs: 6500 },
    powerUp: { percent: 28, staysMs: 9000, kinds: ["slow", "ghost", "double", "scissors", "shield"] },
    powerMs: POWER_MS,
    shieldGhostMs: 1500,
    // Enough to cross any room or level, so a player who steers for open floor always gets there.
    ghostHoldSteps: 32,
    scissors: { segments: 4, shortest: 3 },
    iceGraceCells: 2,
  },
  journey: {
    pace: { fasterMs: 2, shortestMs: 80 },
    stages: generatedStages(PLAN_1),
    hazards: [lasers, turret, lava, blinkers, saws, meteors],
    creatures: [rivalSteeredBy(rivalController(RIVAL.overlookPercent), RIVAL.restsOneIn), beetles, spectre],
    pointsPerStage: 50,
    // Any longer, and the snake would outgrow the room.
    longestThroughPortal: 40,
  },
  classic: { pace: ARENA_PACE, applesPerTier: 5 },
  levels: {
    pace: ARENA_PACE,
    stages: listedStages(drawnLevels(), seededLevel),
    applesPerLevel: 8,
    pointsPerLevel: 100,
  },
  versus: {
    pace: { fasterMs: 0, shortestMs: 0 },
    cpu: cpuController(CPU_RANDOM_PERCENT),
    applesToWin: 15,
    // With only one, every apple would be a race to the same cell.
    applesOnBoard: 2,
  },
  promises: PROMISES_1,
};
