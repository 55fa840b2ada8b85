import { AGES } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { paint, put } from "../art/drawing.ts";
import { HAT_IDS } from "../art/hats.ts";
import { SNACKS } from "../art/snacks.ts";
import { contactSheet } from "../contact-sheet.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import { PIECE_IDS, pieceOf } from "../things/art/furniture.ts";

type Picture = [string, (context: Context) => void];

/** What the shop sells. */
export function drawSheet(): string[] {
  return contactSheet({ columns: 7, width: 260, height: 280, x: 130, y: 262 }, [
    ...Object.entries(SNACKS).map(
      ([id, food = []]): Picture => [id, (context): void => paint(context, [put(food, 0, -120, 2.4)])],
    ),
    ...HAT_IDS.map((hat, index): Picture => {
      const build = buildOf({ age: AGES[index % AGES.length] ?? "baby", story: { hat } });
      return [hat, (context): void => paintRabbit(context, build, AT_REST)];
    }),
    ...PIECE_IDS.map((id): Picture => [id, (context): void => paint(context, [put(pieceOf(id).drawing, 0, -30)])]),
  ]);
}
