import { type Drawing, inked, oval, tube } from "../../art/drawing.ts";
import { NAVY } from "../../art/palette.ts";

/** The player's own, reaching in from the side. */
export const carersHand: Drawing = [tube(NAVY, "M14 0H320", 20), inked("#e9b48a", oval(0, 0, 15, 13))];
