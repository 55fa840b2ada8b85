import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { WOOD } from "../../art/signs.ts";

const FROND = "M0 0C18-26 58-26 82 8L66 0 64 10 50-3 45 7 33-6 26 3 17-5Z";
const FROND_ANGLES = [-0.75, -0.1, 0.55];

/** With a `shade`, it is a distant silhouette. */
export function paintPalm(context: Context, height: number, lean: number, shade?: string): void {
  const trunk = `M-9 2Q${-6 - lean * 0.2} ${-height / 2} ${lean - 5} ${-height}h10Q${6 - lean * 0.2} ${-height / 2} 9 2Z`;
  shape(context, trunk, shade ?? COLOURS.bark, shade ? undefined : COLOURS.earthLine);
  for (let share = 0.12; !shade && share < 0.95; share += 0.13) {
    const x = -0.4 * lean * share * (1 - share) + lean * share * share;
    stroke(context, `M${x - 5} ${-height * share}q5 3 10 0`, "#96602f");
  }
  at(context, lean, -height, () => {
    for (const side of [-1, 1]) {
      for (const angle of FROND_ANGLES) {
        at(context, 0, 0, () => {
          context.scale(side, 1);
          context.rotate(angle + side * 0.08);
          shape(context, FROND, shade ?? (angle < 0 ? "#5ccb6a" : COLOURS.leaf), shade ? undefined : COLOURS.leafLine);
        });
      }
    }
    if (!shade) for (const x of [-7, 6]) shape(context, disc(x, 8, 7), "#8a5a30", COLOURS.earthLine);
  });
}

function paintParasol(context: Context): void {
  shape(context, rounded(8, -5, 62, 6, 3), "#55bdf0", COLOURS.ink);
  context.rotate(0.14);
  stroke(context, "M0 2V-108", COLOURS.ink, 3);
  const canopy = "M-58-72C-46-116 46-116 58-72q-14-9-29 0-14-9-29 0-15-9-29 0-15-9-29 0Z";
  shape(context, canopy, "#fff");
  shape(context, "M0-105Q-24-100-29-72q14-9 29 0ZM0-105Q46-104 58-72q-14-9-29 0Q24-100 0-105Z", "#ff6470");
  stroke(context, canopy, COLOURS.ink);
}

function paintSandcastle(context: Context): void {
  stroke(context, "M0-50V-72", COLOURS.ink);
  shape(context, "M0-72l15 5-15 5Z", "#ff6470", COLOURS.ink);
  shape(context, "M-34 1l3-34h6v5h5v-5h6v10h3l1-28h6v5h8v-5h6l1 28h3v-10h6v5h5v-5h6l3 34Z", "#f3cd7f", "#a97a35");
  shape(context, "M-7 1v-9a7 7 0 0 1 14 0v9Z", "#a97a35");
}

function paintSurfboard(context: Context): void {
  context.rotate(-0.12);
  shape(context, "M-12 3C-20-40-12-74 0-90 12-74 20-40 12 3Z", "#7fe0d0", COLOURS.ink);
  stroke(context, "M0-82V0", "#fff", 5);
}

function paintHut(context: Context): void {
  for (const x of [-34, 28]) shape(context, rounded(x, -70, 7, 72, 2), WOOD.dark, WOOD.line);
  shape(context, rounded(-40, -32, 80, 33, 3), WOOD.face, WOOD.line);
  for (const x of [-20, -2, 17]) shape(context, disc(x, -40, 8), "#7ccf5a", COLOURS.leafLine);
  shape(context, "M0-112 56-66l-12-3-4 6-10-6-8 6-8-6-10 6-9-6-9 6-8-6-10 6-6-6-18 3Z", "#f2c75c", "#9a7424");
}

function paintTuft(context: Context): void {
  shape(context, "M-11 1-16-16-6-7-3-24 3-8 13-19 10 1Z", "#8fd16a", COLOURS.leafLine);
}

export function paintStarfish(context: Context, fill: string, line: string): void {
  shape(context, "M0-11 3.5-4 11-3.5 5.5 2 7 9.5 0 5.5-7 9.5-5.5 2-11-3.5-3.5-4Z", fill, line);
}

export function paintShell(context: Context, fill: string, line: string): void {
  shape(context, "M-4 6-11-2C-8-13 8-13 11-2L4 6Z", fill, line);
  stroke(context, "M0 4V-7M-2 4-6-5M2 4 6-5", line, 1.2);
}

export function paintProp(context: Context, luck: number, room: boolean): void {
  if (!room) {
    if (luck < 0.6) paintTuft(context);
    else if (luck < 0.8) at(context, 0, -8, () => paintStarfish(context, "#ff9d5c", "#a8511c"));
    else at(context, 0, -5, () => paintShell(context, "#ffd9e0", "#b0607a"));
  } else if (luck < 0.56) {
    paintPalm(context, 140 + ((luck * 900) % 50), ((luck * 7000) % 50) - 25);
  } else {
    [paintParasol, paintSandcastle, paintSurfboard, paintHut][Math.floor((luck - 0.56) / 0.11)]?.(context);
  }
}
