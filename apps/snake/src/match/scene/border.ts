import { disc } from "@core/shell/brush";
import { easeOut, mix, shareOf } from "@core/shell/motion";
import type { State } from "@core/snake/match";
import type { Frame } from "../../scene/frame.ts";
import { COLOURS, shape, stroke } from "../../scene/palette.ts";

/** Steps before the border deepens in which the next cells start to glow. */
const WARNING_STEPS = 12;
const BUBBLES = 70;

/** Lava round the edge, and a glow on the cells that it takes next. */
export function paintBorder({ context, progress, seconds }: Frame, previous: State, state: State): void {
  const { width, height } = state.board;
  const inset = (depth: number): string => {
    const by = Math.min(depth, width / 2, height / 2);
    return `M${by} ${by}V${height - by}H${width - by}V${by}Z`;
  };
  const whole = `M-1-1H${width + 1}V${height + 1}H-1Z`;
  const heat = shareOf(WARNING_STEPS - state.borderIn + progress, 0, WARNING_STEPS);
  if (heat > 0) {
    shape(context, whole + inset(state.border + 1), `rgb(255 110 40 / ${0.12 + 0.36 * heat})`);
    context.setLineDash([0.45, 0.55]);
    stroke(context, inset(state.border + 1), COLOURS.orange, 0.1);
    context.setLineDash([]);
  }
  if (state.border === 0) return;

  const depth = mix(previous.border, state.border, easeOut(Math.min(1, 2 * progress)));
  shape(context, whole + inset(depth), "#d0361ef2");
  shape(
    context,
    `M${depth - 0.7} ${depth - 0.7}H${width - depth + 0.7}V${height - depth + 0.7}H${depth - 0.7}Z${inset(depth)}`,
    "#ff7f1f",
  );
  stroke(context, inset(depth - 0.08), COLOURS.gold, 0.16 + 0.04 * Math.sin(seconds * 4));
  const bubbles = new Path2D();
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const [x, y] = [(bubble * 6.31) % width, (bubble * 4.73) % height];
    const life = (seconds * 0.45 + bubble * 0.37) % 1;
    if (Math.min(x, y, width - x, height - y) < depth - 0.4)
      bubbles.addPath(disc(x, y, 0.28 * Math.sin(life * Math.PI)));
  }
  shape(context, bubbles, `${COLOURS.gold}88`);
}
