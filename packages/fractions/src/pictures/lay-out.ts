import { parse } from "@core/kit";
import * as v from "valibot";
import { PICTURE, type Picture } from "../questions/picture.ts";
import type { Drawing, Painter } from "./drawing.ts";
import { rows, ruler } from "./rows.ts";
import { set } from "./set.ts";
import { area, shares, sideBySide } from "./side-by-side.ts";

export interface PictureOptions {
  /** Writes each fraction beside its drawing, as a hint does. Off by default, since it gives a question's answer away. */
  readonly numerals?: boolean;
}

const OPTIONS = v.strictObject({ numerals: v.optional(v.boolean()) });

const PAINTERS: Record<Picture["shape"], Painter> = {
  pie: sideBySide,
  grid: sideBySide,
  bar: rows,
  line: rows,
  set,
  area,
  ruler,
  shares,
};

/** A picture's shapes, unpainted. Throws an `InputError` that names a field that cannot be drawn. */
export function layOutPicture(picture: Picture, options: PictureOptions = {}): Drawing {
  return PAINTERS[parse(PICTURE, picture, "picture").shape](picture, !parse(OPTIONS, options, "options").numerals);
}
