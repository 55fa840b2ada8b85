import { type Context, disc } from "@core/shell/brush";
import { shape } from "../../scene/brush.ts";

const LINE = "#2a1747";

/** With the top of its cap at the origin. The cap is 60 pixels wide. */
export function paintMushroom(context: Context, cap: string, stem: number): void {
  shape(context, `M-7 16Q-5 ${stem / 2 + 8}-11 ${stem}H11Q5 ${stem / 2 + 8} 7 16Z`, "#fdeedd", LINE);
  shape(context, "M-30 20C-32-7 32-7 30 20Q0 26-30 20Z", cap, LINE);
  for (const [x, y, radius] of [
    [-16, 13, 4.5],
    [2, 7, 4],
    [17, 14, 3.5],
  ] as const)
    shape(context, disc(x, y, radius), "#fff");
}
