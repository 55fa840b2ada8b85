import type { LevelData } from "../model/level.ts";
import { BEACH } from "./beach.ts";
import { CANYON } from "./canyon.ts";
import { ORCHARD } from "./orchard.ts";
import { SPRINGS } from "./springs.ts";
import { WATERWORKS } from "./waterworks.ts";

export const LEVELS_1: readonly LevelData[] = [...BEACH, ...ORCHARD, ...CANYON, ...WATERWORKS, ...SPRINGS];
