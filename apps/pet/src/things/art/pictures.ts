import { type Drawing, put } from "../../art/drawing.ts";
import { HAT_IDS, hatOf } from "../../art/hats.ts";
import { SNACKS } from "../../art/snacks.ts";
import { pieceOf } from "./furniture.ts";

/** The side of the square that an icon fills. */
const SIDE = 64;
/** A hat's brim is about this far above the centre of his head. */
const BRIM = 26;

/** Any food, hat or piece of furniture, as an icon: it reaches 32 each way from the origin. `kind` is needed only for a modder's hat. */
export function thingPicture(id: string, kind?: "hat" | "furniture"): Drawing {
  if (Object.hasOwn(SNACKS, id)) return SNACKS[id] ?? [];
  const isHat = kind === "hat" || HAT_IDS.includes(id);
  const { drawing, reach, top } = isHat ? hatOf(id) : pieceOf(id);
  const bottom = isHat ? BRIM : -4;
  const size = SIDE / Math.max(2 * reach, top - bottom);
  return [put(drawing, 0, (size * (top + bottom)) / 2, size)];
}
