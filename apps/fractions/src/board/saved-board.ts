import { integer } from "@core/kit";
import type { Format } from "@core/shell/store";
import * as v from "valibot";
import { type Board, MOST, NEW_BOARD, SHAPES } from "./model.ts";

const FIGURE = v.pipe(
  v.object({ parts: integer(1, MOST.parts), shaded: v.array(integer(0)), isHidden: v.boolean() }),
  v.check(({ parts, shaded }) =>
    shaded.every((piece, index) => piece > (shaded[index - 1] ?? -1) && piece < parts * MOST.wholes),
  ),
);

export const BOARD: Format<Board> = {
  key: "fliperama.fractions.board",
  upgrades: [],
  schema: v.object({
    shape: v.picklist(SHAPES),
    figures: v.strictTuple([FIGURE, FIGURE]),
    wholes: integer(1, MOST.wholes),
    isComparing: v.boolean(),
    isOverlaid: v.boolean(),
    showsSign: v.boolean(),
    showsDecimal: v.boolean(),
    showsPercent: v.boolean(),
  }),
  initial: NEW_BOARD,
};
