// What stands around a span. Each has its foot at the origin, unless it says otherwise.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, WOOD, writeNumber } from "../../art/signs.ts";
import { STEEL } from "./span.ts";

export const GATE_HEIGHT = 60;
/** The top of a bench, above the duck's head. */
export const BENCH = -60;
export const DUST_COLOURS = ["#f6d9b0", "#eec394", "#fde9cb"] as const;
const FLAGS = ["#ff6470", "#ffd84a", "#3fa9f0", "#58c96b"];

export function paintBench(context: Context): void {
  stroke(context, `M-20 ${BENCH + 8}L20-14M20 ${BENCH + 8}L-20-14`, WOOD.line, 3);
  for (const x of [-24, 17]) shape(context, rounded(x, BENCH, 7, -BENCH, 2), WOOD.dark, WOOD.line);
  shape(context, rounded(-29, BENCH, 58, 9, 3), WOOD.face, WOOD.line);
}

/** A crate for planks that are put back, or a pot of glue for pieces that should not have been sawn off. */
export function paintUndo(context: Context, isGlue: boolean): void {
  if (isGlue) {
    stroke(context, "M6-30 16-52", WOOD.line, 5);
    shape(context, "M-19-32h38l-3 32h-32Z", STEEL.face, COLOURS.ink);
    shape(context, "M-21-36h42v7q-3 9-7 0-5 16-10 0-6 6-11 0-5 10-9 0h-5Z", "#fff", COLOURS.ink);
  } else {
    shape(context, rounded(-22, -34, 44, 34, 3), WOOD.face, WOOD.line);
    stroke(context, "M-22-23h44M-22-11h44", WOOD.line);
  }
}

/** Centred on the origin. */
export function paintUndoBadge(context: Context): void {
  shape(context, disc(0, 0, 20), PAPER, COLOURS.ink);
  stroke(context, "M-9-4H4a6.5 6.5 0 0 1 0 13H-3M-3-10l-7 6 7 6", COLOURS.ink, 3.5);
}

/** Centred on the origin. */
export function paintLowerBadge(context: Context): void {
  shape(context, disc(0, 0, 20), COLOURS.right, "#fff");
  stroke(context, "M-10-10V10H11M-3-10Q8-9 9 3M4-1l5 4 4-5", "#fff", 3);
}

/** Centred on the origin. */
export function paintBlade(context: Context, fill: string): void {
  const teeth = Array.from({ length: 24 }, (_, index) => {
    const [angle, radius] = [((index - (index % 2) * 0.8) * Math.PI) / 12, index % 2 ? 19 : 26];
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  });
  shape(context, `M${teeth.join("L")}Z`, STEEL.lit, COLOURS.ink);
  shape(context, disc(0, 0, 11), fill, COLOURS.ink);
  stroke(context, "M-4 0h8", COLOURS.ink, 3);
}

/** `pulled` is from 0 to 1. */
export function paintLever(context: Context, pulled: number): void {
  at(context, 0, -8, () => {
    context.rotate(-0.3 + 1.2 * pulled);
    shape(context, rounded(-3, -62, 6, 62, 2), STEEL.face, COLOURS.ink);
    shape(context, disc(0, -64, 10), "#58c96b", COLOURS.ink);
  });
  shape(context, "M-19 0a19 19 0 0 1 38 0Z", STEEL.dark, COLOURS.ink);
  shape(context, disc(0, -8, 4), STEEL.lit, COLOURS.ink);
}

export const CART = new Layer({ x: -34, y: -34, width: 68, height: 36 }, (context) => {
  shape(context, "M-28-27h56l-6 20h-44Z", "#3f8fa8", COLOURS.ink);
  shape(context, rounded(-31, -31, 62, 7, 3), "#7fd0dc", COLOURS.ink);
  for (const x of [-14, 14]) {
    shape(context, disc(x, -8, 8), STEEL.dark, COLOURS.ink);
    shape(context, disc(x, -8, 2.5), STEEL.lit);
  }
});

/** From its tip at the origin to the far cliff, into which its struts go. */
export function paintPier(context: Context, length: number): void {
  for (const share of length > 120 ? [0.15, 0.55] : [0.3]) {
    const strut = `M${length * share} 12L${length - 2} ${16 + length * (1 - share) * 0.45}`;
    stroke(context, strut, WOOD.line, 11);
    stroke(context, strut, WOOD.dark, 7);
  }
  shape(context, rounded(0, 0, length + 2, 22, 2), WOOD.dark, WOOD.line);
  stroke(context, `M5 6H${length - 3}`, WOOD.face, 3);
}

/** It stands at the pier's tip, and sinks when a span meets its latch. */
export function paintGate(context: Context): void {
  shape(context, rounded(0, -GATE_HEIGHT, 13, GATE_HEIGHT, 3), PAPER, COLOURS.ink);
  for (const y of [-50, -26]) shape(context, `M0 ${y + 6}l13-6v11l-13 6Z`, "#ff6470", COLOURS.ink);
}

/** The middle and the radius of each puff of dust, from the back to the front. */
const PUFFS = [
  [180, -52, 50],
  [116, -34, 42],
  [244, -38, 46],
  [290, -6, 34],
  [72, -6, 32],
  [40, 30, 16],
  [212, 16, 56],
  [134, 22, 50],
  [270, 46, 38],
  [88, 56, 36],
  [226, 88, 40],
  [156, 84, 44],
  [52, 96, 10],
  [298, -62, 12],
  [66, -62, 8],
] as const;

/** It hides the far side. Its origin is the hinge. */
export const DUST = new Layer({ x: 20, y: -106, width: 308, height: 238 }, (context) => {
  for (const [x, y, radius] of PUFFS) stroke(context, disc(x, y, radius), "#b9834f", 4);
  for (const [x, y, radius] of PUFFS) {
    shape(context, disc(x, y, radius), DUST_COLOURS[1]);
    shape(context, disc(x - radius * 0.08, y - radius * 0.12, radius * 0.85), DUST_COLOURS[y < 0 ? 2 : 0]);
  }
  stroke(context, "M60 4h54q20-2 16-16t-16 0M206 62h62q18-2 14-14t-14 0M96 84h52q16-2 12-12", "#c9955f", 3);
  at(context, 184, 0, () => writeNumber(context, "?", 64, "#b9834f"));
});

/** The length of the gap, over a picture of one, hung from a festival pole. Its origin is the middle of the board. */
export const signOf = remembering(
  (text: string) =>
    new Layer({ x: -130, y: -92, width: 290, height: 166 }, (context) => {
      const half = text.length > 5 ? 112 : 84;
      stroke(context, `M${20 - half} -82v20M${half - 20} -82v20`, WOOD.line, 3);
      shape(context, rounded(-122, -89, 278, 9, 4), WOOD.face, WOOD.line);
      for (let x = -116, index = 0; x < 130; x += 22, index++)
        shape(context, `M${x} -80h15v15l-7.5-5-7.5 5Z`, FLAGS[index % FLAGS.length] ?? PAPER, COLOURS.ink);
      const board = rounded(-half, -62, 2 * half, 132, 10);
      shape(context, board, PAPER);
      at(context, 0, 0, () => {
        context.clip(board);
        for (const side of [-1, 1])
          shape(
            context,
            `M${side * half} 44H${side * (half - 26)}l${side * 5} 28H${side * half}Z`,
            "#d9703f",
            WOOD.line,
          );
      });
      stroke(context, board, WOOD.line, 3);
      const tip = half - 32;
      stroke(context, `M${-tip} 53H${tip}m-9-7 9 7-9 7M${9 - tip} 46l-9 7 9 7`, "#1f7fcc", 4);
      at(context, 0, -8, () => writeNumber(context, text, text.length > 8 ? 40 : 46));
    }),
);
