import { put } from "../art/drawing.ts";
import { drop } from "../art/signs.ts";
import { type Animation, ears, hands, swing } from "./pose.ts";

/** The one mood that the first screen needs, since it is how he waits to be adopted. */
export const sad: Animation = (t) => ({
  squash: 0.04 + 0.02 * swing(t, 0.3),
  nod: 5,
  lookY: 0.6,
  lids: 0.3,
  scowl: -1,
  pupils: 7.5,
  mouth: "frown",
  ...ears(0.95, 1.2),
  ...hands(-10, 32),
  wears: [put(drop, -27, 10 + 16 * ((t / 2) % 1), 0.26)],
});
