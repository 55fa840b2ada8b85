import { blinkers, lasers } from "../../elements/pulses.ts";
import { saws } from "../../elements/saws.ts";
import { RULES_1 as SOLO_1 } from "../../rulesets/rules-1.ts";
import { DRAWINGS_1 } from "../arenas/drawings-1.ts";
import type { Rules } from "../model/options.ts";
import { closingBorder } from "./border.ts";
import type { Ruleset } from "./ruleset.ts";

/** At the normal speed it starts after 26 seconds, and has covered the board 25 seconds later. */
const CLOSING = { startsAt: 200, stepsPerCell: 24, warn: 12 };

const RULES_1: Ruleset = {
  defaults: {
    players: 2,
    arena: "meadow",
    shape: "wide",
    seed: 0,
    roundsToWin: 3,
    apples: 2,
    speed: "normal",
    wrap: false,
    powerUps: true,
  },
  tuning: {
    ...SOLO_1.tuning,
    // A round is short, and a snake of four can trap nobody.
    points: { apple: 2, applePerStage: 0, golden: 8, powerUp: 0 },
    golden: { percent: 15, staysMs: 6500 },
    powerUp: { percent: 35, staysMs: 9000, kinds: ["ghost", "shield", "slow"] },
  },
  speeds: { slow: "easy", normal: "normal", fast: "hard" },
  arenas: DRAWINGS_1,
  hazards: [closingBorder(CLOSING), lasers, blinkers, saws],
  closing: CLOSING,
  drawsToStalemate: 5,
};

/** A match is played by the one that its `rules` names. New matches get the highest. */
export const RULESETS: Readonly<Record<Rules, Ruleset>> = { 1: RULES_1 };
