import type { Stagings } from "../staging.ts";
import { AFTERNOON } from "./afternoon.ts";
import { EVENING } from "./evening.ts";
import { MORNING } from "./morning.ts";

export const STAGINGS: Stagings = { ...MORNING, ...AFTERNOON, ...EVENING };
