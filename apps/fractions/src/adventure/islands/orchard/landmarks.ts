// What each level is named for, far off behind the hills. Each stands on the horizon, at the origin.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { luckAt } from "../../art/stage.ts";
import { paintCrown } from "./props.ts";

/** `height` is that of the sky. */
type Landmark = (context: Context, height: number) => void;

export const BUNTING = ["#ff6470", "#ffd84a", "#55bdf0", "#7fe08a", "#ff9fc4"];

const paintGiantTree: Landmark = (context, height) => {
  const [bark, top] = ["#c4b49c", -height];
  shape(context, `M-130 0Q-70-30-70-110L-60 ${top}H60L70-110Q70-30 130 0Z`, bark);
  stroke(
    context,
    `M-40 ${top * 0.5}Q-150 ${top * 0.6}-220 ${top * 0.9}M40 ${top * 0.6}Q150 ${top * 0.66} 230 ${top * 0.92}`,
    bark,
    36,
  );
  for (let i = 0; i < height / 7; i++) {
    const [x, y] = [-54 + luckAt(i) * 108, -40 - i * 7];
    if (i % 4 === 0) stroke(context, `M${x} ${y}q5-16 0-34`, "#b3a289", 3);
    else shape(context, disc(x, y, 6), "#9381ab");
  }
  for (let x = -300; x <= 300; x += 100)
    paintCrown(context, x, top + 20 + Math.abs(x) / 8, 84, { face: "#86c896", lit: "#9bd5a2" });
};

const paintKites: Landmark = (context, height) => {
  for (const [i, x] of [-230, -40, 120].entries()) {
    const y = -height * (0.5 + 0.25 * luckAt(i, 3));
    stroke(context, `M${x} ${y}Q${x - 20} ${y / 3} ${x - 90} 0`, "rgb(255 255 255 / 0.7)", 1.5);
    at(context, x, y, () => {
      context.rotate(0.35);
      context.globalAlpha = 0.6;
      shape(context, "M0-24 17-6 0 26-17-6Z", BUNTING[i * 2] ?? "#fff");
      shape(context, "M0-24 17-6H-17L0 26Z", "#fff");
      stroke(context, "M0 26q12 10 2 20t6 22", BUNTING[i * 2] ?? "#fff", 3);
    });
  }
};

const paintMounds: Landmark = (context) => {
  for (const [x, size] of [
    [-250, 0.8],
    [-20, 1.15],
    [90, 0.75],
  ] as const) {
    at(context, x, 0, () => {
      context.scale(size, size);
      shape(context, "M-60 0-44-96q8-22 18-2l10-66q12-26 24 0l10 44q10-18 18 2L60 0Z", "#cdb59a");
      for (let hole = 0; hole < 7; hole++)
        shape(context, disc(-12 + luckAt(hole, x) * 22, -66 - hole * 13, 3.5), "#ab9479");
    });
  }
};

const paintJamWorks: Landmark = (context) => {
  for (const [i, radius] of [13, 18, 24].entries())
    shape(context, disc(-86 + i * 24, -196 - i * 20, radius), "#ffd0c4");
  shape(context, "M-130 0v-104h24v-76h26v76l50-28v28l50-28v28l50-28V0Z", "#e8a188");
  for (const x of [-62, -18, 26]) shape(context, rounded(x, -94, 24, 22, 4), "#ffe6b0");
  // Its tank is a jar of jam.
  shape(context, rounded(80, -152, 92, 152, 18), "#df8a96");
  shape(context, rounded(86, -172, 80, 22, 6), "#ffe9d6");
  shape(context, rounded(94, -126, 64, 46, 8), "#ffe9d6");
  shape(context, "M126-86C100-108 118-120 126-113 134-120 152-108 126-86Z", "#df8a96");
};

export const LANDMARKS: Readonly<Record<string, Landmark>> = {
  "orchard-2": paintGiantTree,
  "orchard-3": paintKites,
  "orchard-4": paintMounds,
  "orchard-5": paintJamWorks,
};
