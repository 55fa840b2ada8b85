import type { ElementId, Stage } from "@core/snake";
import { lasers, turret } from "./elements/beams.ts";
import { beetles } from "./elements/beetles.ts";
import { blackout } from "./elements/blackout.ts";
import { blinkers } from "./elements/blinkers.ts";
import { ice } from "./elements/ice.ts";
import { lava } from "./elements/lava.ts";
import { meteors } from "./elements/meteors.ts";
import { saws } from "./elements/saws.ts";
import { spectre } from "./elements/spectre.ts";
import { start } from "./elements/start.ts";
import { teleports } from "./elements/teleports.ts";
import type { ElementPainter } from "./frame.ts";

/** Back to front. Blocks are walls and the rival is a snake, so they need no painter of their own. */
const PAINTERS: [ElementId, ElementPainter][] = [
  ["start", start],
  ["ice", ice],
  ["teleports", teleports],
  ["blinkers", blinkers],
  ["saws", saws],
  ["lava", lava],
  ["beetles", beetles],
  ["lasers", lasers],
  ["turret", turret],
  ["spectre", spectre],
  ["meteors", meteors],
  ["blackout", blackout],
];

export function paintersOf({ elements }: Stage): ElementPainter[] {
  return PAINTERS.filter(([id]) => elements.includes(id)).map(([, painter]) => painter);
}
