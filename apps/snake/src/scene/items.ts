import { type Context, rounded } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import { overshoot, shareOf } from "@core/shell/motion";
import type { ItemKind } from "@core/snake";
import { centreOf, type Frame } from "./frame.ts";
import { COLOURS, shape, stroke } from "./palette.ts";
import { glow, roughly, sprite, stamp } from "./sprite.ts";

export const ITEM_COLOURS: Record<ItemKind, string> = {
  apple: COLOURS.red,
  golden: COLOURS.gold,
  slow: COLOURS.blue,
  ghost: COLOURS.violet,
  double: COLOURS.gold,
  scissors: COLOURS.pink,
  shield: COLOURS.cyan,
};

/** Each power-up is a coloured tile with one of these on it. */
const EMBLEMS = {
  slow: "M-.2-.28H.2C.2-.06.04-.06.04 0S.2.06.2.28H-.2C-.2.06-.04.06-.04 0S-.2-.06-.2-.28Z",
  ghost: "M-.23.28V-.04C-.23-.37.23-.37.23-.04V.28L.11.18 0 .28-.11.18ZM-.08-.06v.03M.08-.06v.03",
  double: "M-.3-.02l.2.24m0-.24l-.2.24M.04-.13C.06-.32.36-.26.28-.04L.05.22H.31",
  scissors: "M-.2-.3.12.12M.2-.3-.12.12M-.08.2a.1.1 0 1 0 0 .01M.28.2a.1.1 0 1 0 0 .01",
  shield: "M0-.3.25-.2C.25.08.16.22 0 .31-.16.22-.25.08-.25-.2ZM0-.28V.28",
};
/** A bonus shows a ring that runs down over its last moments. */
const LAST_MS = 3000;
const GLOW_RADIUS = 0.95;

/** Paints an item on the origin, about one cell across. */
export function drawItem(context: Context, kind: ItemKind): void {
  const colour = ITEM_COLOURS[kind];
  if (kind !== "apple" && kind !== "golden") {
    shape(context, rounded(-0.47, -0.47, 0.94, 0.94, 0.28), colour, COLOURS.white);
    stroke(context, EMBLEMS[kind], COLOURS.ink, 0.08);
    return;
  }
  stroke(context, "M0-.24Q-.02-.42-.1-.5", "#b9855a", 0.09);
  shape(
    context,
    "M0-.26C.3-.5.56-.2.44.16.36.44.14.5 0 .42-.14.5-.36.44-.44.16-.56-.2-.3-.5 0-.26Z",
    colour,
    COLOURS.ink,
  );
  shape(context, "M.02-.36Q.1-.62.38-.54.28-.3.02-.36Z", COLOURS.green);
  stroke(context, "M-.28.04Q-.32-.12-.2-.18", `${COLOURS.white}cc`, 0.09);
  if (kind === "golden") shape(context, "M.3-.14l.07.17.17.07-.17.07-.07.17-.07-.17-.17-.07.17-.07Z", COLOURS.white);
}

const spriteOf = remembering((kind: ItemKind) =>
  sprite(GLOW_RADIUS, (context) => {
    glow(context, GLOW_RADIUS, ITEM_COLOURS[kind], "66");
    drawItem(context, kind);
  }),
);

export function paintItems(frame: Frame): void {
  const { context, state, previous, progress, seconds } = frame;
  // One that has just gone shrinks away as the head reaches it.
  for (const item of previous.items) {
    if (!state.items.includes(item))
      stamp(frame, spriteOf(item.kind), centreOf(state.board, item.cell), 0, roughly(1 - shareOf(progress, 0.3, 0.95)));
  }
  for (const item of state.items) {
    const { x, y } = centreOf(state.board, item.cell);
    const size = previous.items.includes(item) ? 1.05 + 0.05 * Math.sin(seconds * 5 + x) : roughly(overshoot(progress));
    stamp(frame, spriteOf(item.kind), { x, y }, 0, size);
    const leftMs = (item.expiresAt ?? Number.POSITIVE_INFINITY) - state.timeMs - progress * state.stepMs;
    if (leftMs > LAST_MS || leftMs <= 0) continue;
    const ring = new Path2D();
    ring.arc(x, y, 0.74, -Math.PI / 2, -Math.PI / 2 + (2 * Math.PI * leftMs) / LAST_MS);
    stroke(context, ring, COLOURS.white, 0.1);
  }
}
