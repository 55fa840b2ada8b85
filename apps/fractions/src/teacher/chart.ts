import { html, svg } from "@core/shell/dom";
import { type Period, timelineOf } from "../gradebook/change.ts";
import { type Evidence, percentOf } from "../gradebook/evidence.ts";
import type { Column } from "../gradebook/grid.ts";
import { bandOf, day, shareOf } from "./words.ts";

const BOX = { width: 300, height: 124, left: 24, right: 276, top: 22, bottom: 102 };

/** A small chart for each skill that has been seen twice or more. */
export function charts(columns: readonly Column[], evidence: readonly Evidence[]): HTMLElement[] {
  return columns.flatMap(({ skill, name }) => {
    const periods = timelineOf(evidence, skill);
    return periods.length > 1 ? [html("figure", "chart", html("figcaption", "", name), lineOf(periods))] : [];
  });
}

function lineOf(periods: readonly Period[]): SVGElement {
  const heightOf = (percent = 0): number => BOX.bottom - ((BOX.bottom - BOX.top) * percent) / 100;
  const points = periods.map(({ tally }, index) => ({
    x: BOX.left + ((BOX.right - BOX.left) * index) / (periods.length - 1),
    y: heightOf(percentOf(tally)),
    tally,
  }));
  const text = (x: number, y: number, words: string): SVGElement => svg("text", { x, y }, words);
  const labelled = points.length > 5 ? points.filter((_, index) => index === 0 || index === points.length - 1) : points;
  const spoken = periods.map(({ to, tally }) => `${day(to)}: ${shareOf(tally)}`).join("; ");
  return svg(
    "svg",
    { viewBox: `0 0 ${BOX.width} ${BOX.height}`, role: "img", "aria-label": spoken },
    svg("path", {
      class: "rules",
      d: [0, 50, 100].map((percent) => `M4 ${heightOf(percent)}H${BOX.width - 4}`).join(""),
    }),
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...points.map(({ x, y, tally }) => svg("circle", { class: bandOf(tally)?.id ?? "", cx: x, cy: y, r: 5 })),
    ...labelled.map(({ x, y, tally }) => text(x, y - 9, shareOf(tally))),
    text(BOX.left, BOX.height - 3, day(periods[0]?.from ?? 0, false)),
    text(BOX.right, BOX.height - 3, day(periods.at(-1)?.to ?? 0, false)),
  );
}
