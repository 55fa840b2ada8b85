import type { State } from "@core/pet";
import { html } from "@core/shell/dom";
import { contextOf } from "@core/shell/viewport";
import { named } from "@core/shell/widgets";
import { ready } from "../art/drawing.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { blush } from "../rabbit/features.ts";
import { AT_REST, hands } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";

/** The part of him that the mirror shows, from his neck, and the pixels to each logical one. */
const MIRROR = { width: 200, above: 168, below: 52, scale: 2.5 };

/** Him in a hat that he need not own, as a mirror would show him. */
export function fitting(state: State, hat: string, description: string): HTMLElement {
  const { width, above, below, scale } = MIRROR;
  const build = buildOf({ ...state, story: { ...state.story, hat } });
  const canvas = Object.assign(html("canvas", "mirror"), { width: width * scale, height: (above + below) * scale });
  const context = ready(contextOf(canvas));
  context.setTransform(scale, 0, 0, scale, (scale * width) / 2, scale * (above + build.height));
  paintRabbit(context, build, {
    ...AT_REST,
    ...hands(-42, 34, 62, -4),
    tilt: -0.08,
    lids: 0.3,
    mouth: "grin",
    wears: blush,
  });
  canvas.setAttribute("role", "img");
  return named(canvas, description);
}
