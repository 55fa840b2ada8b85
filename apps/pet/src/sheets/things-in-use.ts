import { AGES, type Age } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { paint } from "../art/drawing.ts";
import { HAT_IDS } from "../art/hats.ts";
import { contactSheet } from "../contact-sheet.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { DOINGS } from "../rabbit/doings/doings.ts";
import { MOODS } from "../rabbit/moods.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import { useOf } from "../things/uses.ts";

const MOMENT = 1.1;
/** Each piece, and an action or a pose that it serves. */
const USES = [
  ["hammock", "sleeping"],
  ["sofa", "tv"],
  ["sofa", "anime"],
  ["bookshelf", "book"],
  ["bookshelf", "study"],
  ["clay-filter", "water"],
  ["fan", "breathing"],
  ["fridge", "carrot-soup"],
  ["goalpost", "ball"],
  ["speaker", "party"],
  ["computer", "social-network"],
  ["computer", "rpg"],
  ["paddling-pool", "bath"],
  ["fern", "breathing"],
  ["drinks-cart", "cachaca"],
  ["barbecue", "invite-friend"],
] as const;

/** Him with each piece of furniture, in one hat after another. */
export function drawSheet(only?: Age): string[] {
  return contactSheet(
    { columns: 4, width: 400, height: 320, x: 130, y: 298 },
    USES.map(([id, action], index) => [
      `${id}: ${action}`,
      (context: Context): void => {
        const age = only ?? AGES[index % AGES.length] ?? "baby";
        const build = buildOf({ age, story: { hat: HAT_IDS[index % HAT_IDS.length] } });
        const usual = (DOINGS[action] ?? MOODS[action])?.(MOMENT) ?? {};
        const { x, pose, back, front = [] } = useOf(id, { t: MOMENT, action, usual, build });
        paint(context, back);
        context.translate(x, 0);
        paintRabbit(context, build, { ...AT_REST, ...pose });
        context.translate(-x, 0);
        paint(context, front);
      },
    ]),
  );
}
