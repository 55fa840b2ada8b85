import { disc } from "@core/shell/brush";
import { COLOURS, SKINS, shape, stroke } from "../../scene/palette.ts";
import { along } from "../../scene/pattern.ts";
import type { Figure } from "../../scene/snake.ts";
import type { Slot } from "../model/seats.ts";

type Look = Required<Pick<Figure, "skin" | "pattern">>;

const SPOT = disc(0, 0, 0.2);
const DIAMOND = new Path2D("M-.42 0 0-.27.42 0 0 .27Z");
const ARROW = new Path2D("M.14-.23-.16 0 .14.23");
const BAND = new Path2D("M-.19-.35h.38v.7h-.38Z");
const BAND_MIDDLE = new Path2D("M-.05-.35h.1v.7h-.1Z");

/** Each slot's snake has a pattern as well as a colour, and no colour is a hazard's. */
export const LOOKS: Record<Slot, Look> = {
  0: { skin: { ...SKINS.player, mark: "#12672f" }, pattern: along((context, mark) => shape(context, SPOT, mark)) },
  1: { skin: SKINS.opponent, pattern: along((context, mark) => shape(context, DIAMOND, mark)) },
  2: {
    skin: { body: "#c9dcf5", light: "#f2f8ff", mark: "#1d3f8f", fierce: false },
    pattern: along((context, mark) => stroke(context, ARROW, mark, 0.15)),
  },
  3: {
    skin: { body: "#9d62f5", light: "#c9a4ff", mark: "#23104a", fierce: false },
    pattern: along((context, mark) => {
      shape(context, BAND, mark);
      shape(context, BAND_MIDDLE, COLOURS.white);
    }),
  },
};
