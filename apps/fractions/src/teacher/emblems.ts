import { svg } from "@core/shell/dom";
import type { LessonKind } from "./words.ts";

type Shape = readonly [path: string, fill?: string];

const [PAPER, YELLOW, GREEN, RED, SKY] = ["#fff", "#ffd84a", "#6fd07c", "#ff8a93", "#8fd3ff"];
const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const DRAWINGS: Record<LessonKind | "class", readonly Shape[]> = {
  diagnostic: [
    ["M11 8h26v35H11Z", PAPER],
    ["M18 4h12v8H18Z", YELLOW],
    ["M16 29h6v9h-6Z", RED],
    ["M26 19h6v19h-6Z", GREEN],
  ],
  practice: [[circle(24, 24, 19), PAPER], ["M24 24V5a19 19 0 1 1-19 19Z", YELLOW], ["M24 5v38M5 24h38"]],
  islands: [
    ["M6 39q18-16 36 0Z", YELLOW],
    ["M24 31q3-9 0-17"],
    ["M24 14Q15 4 8 16q8-4 16-2 8-2 16 2Q33 4 24 14Z", GREEN],
    ["M3 44q5-3 10 0t11 0 11 0 10 0"],
  ],
  questions: [["M8 5h26v38H8Z", PAPER], ["M14 14h14M14 21h9M14 28h5"], ["m24 30 15-17 6 5-15 17-8 3Z", YELLOW]],
  "follow-up": [
    [circle(24, 24, 19), RED],
    [circle(24, 24, 12), PAPER],
    [circle(24, 24, 5), YELLOW],
  ],
  class: [
    ["M2 40q1-13 11-13t11 13Z", SKY],
    [circle(13, 19, 6), YELLOW],
    ["M24 40q1-13 11-13t11 13Z", GREEN],
    [circle(35, 19, 6), YELLOW],
  ],
};

export function emblem(name: keyof typeof DRAWINGS): SVGElement {
  const paths = DRAWINGS[name].map(([d, fill = "none"]) => svg("path", { d, fill }));
  return svg("svg", { class: "sign", viewBox: "0 0 48 48", "aria-hidden": "true" }, ...paths);
}
