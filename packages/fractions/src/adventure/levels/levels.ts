import type { LevelData } from "../model/level.ts";
import { BEACH } from "./beach.ts";
import { CANYON } from "./canyon.ts";
import { CASTLE } from "./castle.ts";
import { CLOUDS } from "./clouds.ts";
import { ORCHARD } from "./orchard.ts";
import { SPRINGS } from "./springs.ts";
import { WATERWORKS } from "./waterworks.ts";

export const LEVELS_1: readonly LevelData[] = [
  ...BEACH,
  ...ORCHARD,
  ...CANYON,
  ...CLOUDS,
  ...WATERWORKS,
  ...SPRINGS,
  CASTLE,
];
