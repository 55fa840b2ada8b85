import { paint, put } from "../art/drawing.ts";
import { TRADE_ICONS } from "../art/trade-icons.ts";
import { contactSheet } from "../contact-sheet.ts";
import { ADULTS } from "../lives/adults.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { OUTFITS } from "../rabbit/doings/outfits.ts";
import { TRADES } from "../rabbit/doings/trades.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { hopping } from "../rabbit/reactions.ts";
import { paintRabbit } from "../rabbit/rig.ts";

const GRID = { columns: 6, width: 370, height: 320, x: 185, y: 298 };
/** Each action at home is shown early, by the adult, and late, by the old rabbit. */
const MOMENTS = [
  ["adult", 1.1],
  ["old", 2.2],
] as const;

/** The actions of the lives with their icons, which are listed two to a life and in the order of the lives. */
export function drawSheet(): string[] {
  const lives = Object.keys(ADULTS);
  return contactSheet(
    GRID,
    Object.entries(TRADE_ICONS).flatMap(([id, icon], index) =>
      MOMENTS.slice(0, id in TRADES ? 2 : 1).map(([age, seconds]) => [
        id,
        (context): void => {
          const pose = TRADES[id]?.(seconds) ?? { ...hopping(0.1, 1), ...OUTFITS[id] };
          paintRabbit(context, buildOf({ age, destiny: lives[Math.floor(index / 2)] }), { ...AT_REST, ...pose });
          paint(context, [put(icon, -146, -226)]);
        },
      ]),
    ),
  );
}
