import { box, type Drawing, flat, inked, put } from "../../art/drawing.ts";
import { coin } from "../../art/money.ts";
import { RED, WHITE, WOOD } from "../../art/palette.ts";

/** A stall under a striped awning. */
export const SHOP_SIGN: Drawing = [
  inked(WOOD, box(-25, -12, 50, 42, 2)),
  flat("#ffe98f", box(-19, -8, 38, 22, 1)),
  put(coin, 0, 12, 0.46),
  inked(RED, "M-24-30H24L31-10a7.75 7 0 0 1-15.5 0a7.75 7 0 0 1-15.5 0a7.75 7 0 0 1-15.5 0a7.75 7 0 0 1-15.5 0Z"),
  inked(WHITE, "M-12-30H0V-10a7.75 7 0 0 1-15.5 0ZM12-30H24L31-10a7.75 7 0 0 1-15.5 0Z"),
];
