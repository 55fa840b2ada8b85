import type { ElementId } from "../model/stage.ts";
import { placeBeetles } from "../stages/placers/beetles.ts";
import { placeBlackout } from "../stages/placers/blackout.ts";
import { placeBlinkers } from "../stages/placers/blinkers.ts";
import { placeBlocks } from "../stages/placers/blocks.ts";
import { placeIce } from "../stages/placers/ice.ts";
import { placeLasers } from "../stages/placers/lasers.ts";
import { placeLava } from "../stages/placers/lava.ts";
import { placeMeteors } from "../stages/placers/meteors.ts";
import { placeRival } from "../stages/placers/rival.ts";
import { placeSaws } from "../stages/placers/saws.ts";
import { placeSpectre } from "../stages/placers/spectre.ts";
import { placeStart } from "../stages/placers/start.ts";
import { placeTeleports } from "../stages/placers/teleports.ts";
import { placeTurret } from "../stages/placers/turret.ts";
import type { JourneyPlan } from "../stages/plan.ts";

const MIXABLE: readonly ElementId[] = [
  ...(["saws", "lasers", "beetles", "blinkers", "lava", "teleports"] as const),
  ...(["spectre", "blackout", "ice", "meteors", "rival", "turret"] as const),
];

export const PLAN_1: JourneyPlan = {
  lessons: ["start", "blocks", ...MIXABLE],
  mixable: MIXABLE,
  clashes: [
    ["lasers", "turret", "lava"],
    ["meteors", "blackout"],
  ],
  chaosEvery: 5,
  mixesPerIntensity: 4,
  goalOf(number: number): number {
    if (number === 1) return 1;
    if (number <= 5) return 2;
    return number < 15 ? 3 : Math.min(6, 4 + Math.floor((number - 15) / 8));
  },
  placers: [
    { id: "start", place: placeStart },
    { id: "blocks", place: placeBlocks },
    { id: "lasers", place: placeLasers },
    { id: "turret", place: placeTurret },
    { id: "lava", place: placeLava },
    { id: "ice", place: placeIce },
    { id: "blinkers", place: placeBlinkers },
    { id: "saws", place: placeSaws },
    { id: "teleports", place: placeTeleports },
    { id: "meteors", place: placeMeteors },
    { id: "blackout", place: placeBlackout },
    { id: "rival", place: placeRival },
    { id: "beetles", place: placeBeetles },
    { id: "spectre", place: placeSpectre },
  ],
  blank: {},
};
