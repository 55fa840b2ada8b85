import { svg } from "@core/shell/dom";
import type { Medal } from "@core/snake/course";
import { COLOURS } from "../../scene/palette.ts";
import type { Tool } from "../editing/strokes.ts";

/** An SVG path on a grid of 24. It is a line of that width, or else filled. */
type Part = readonly [path: string, colour: string, width?: number];

const { ink, white, green, red, gold, orange, cyan, blue, violet, pink, steel, slate } = COLOURS;
const disc = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 0 0-.01Z`;
const TILE = "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4Z";

const TOOL_PICTURES: Record<Tool, readonly Part[]> = {
  blocks: [
    [
      "M2 4h9v5H2ZM12.5 4H22v5h-9.5ZM2 10.5h4v4H2ZM7.5 10.5h9v4h-9ZM18 10.5h4v4h-4ZM2 16h9v5H2ZM12.5 16H22v5h-9.5Z",
      steel,
    ],
  ],
  apples: [
    ["M12 8c6-4 11 2 8 9-2 5-6 5-8 4-2 1-6 1-8-4C1 10 6 4 12 8Z", red],
    ["M12 6q1-5 7-4-2 5-7 4Z", green],
    ["M7 14q-1-3 1-4", white, 1.6],
  ],
  lasers: [
    ["M8 12h14", red, 5],
    ["M8 12h14", white, 1.6],
    ["M1 6h8v12H1Z", slate],
    [disc(5, 12, 2.4), red],
  ],
  saws: [
    ["M12 1l2 4 5-1-1 4 5 3-4 2 2 5-5 0-2 5-3-4-5 2v-5l-5-2 4-3-2-5 5 1Z", white],
    [disc(12, 12, 4.5), slate],
    [disc(12, 12, 2.4), red],
  ],
  erase: [
    ["M14 3l8 7-6 7-8-7Z", pink],
    ["M8 10l8 7-3 3H7l-4-4Z", white],
    ["M13 21h8", steel, 1.6],
  ],
  select: [["M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3", white, 2]],
  ice: [
    [TILE, "#9fdcf5"],
    ["M7 13l6-6M10 17l7-7", white, 2],
  ],
  teleports: [
    [disc(7.5, 16, 5), cyan, 2.6],
    [disc(17, 7.5, 4.5), cyan, 2.6],
  ],
  blinkers: [
    [TILE, pink],
    [disc(12, 12, 3.6), white],
  ],
  otherBlinkers: [
    [TILE, blue],
    ["M12 7l5 5-5 5-5-5Z", white],
  ],
  turret: [
    ["M12 2v20M2 12h20", orange, 2.6],
    [disc(12, 12, 6.5), slate],
    [disc(12, 12, 3), orange],
  ],
  beetles: [
    ["M3 9l18 10M21 9 3 19M2 14h20M9 2l2 4M15 2l-2 4", steel, 1.5],
    [disc(12, 7, 3.4), slate],
    [disc(12, 14.5, 6.5), orange],
    ["M12 8.5v12", ink, 1.2],
  ],
  spectre: [
    ["M4 22V11c0-12 16-12 16 0v11l-4-3-4 3-4-3Z", violet],
    [`${disc(9, 11, 1.8)}${disc(15, 11, 1.8)}`, ink],
  ],
  rival: [
    ["M3 20h7q4 0 4-4V9", "#f5822a", 5],
    [disc(14, 7.5, 5.5), "#f5822a"],
    [`${disc(11.7, 7, 1.6)}${disc(16.3, 7, 1.6)}`, white],
  ],
  lava: [
    ["M2 11q3-4 7 0t7 0 6 0v11H2Z", "#f0601f"],
    ["M2 11q3-4 7 0t7 0 6 0", gold, 1.8],
    [`${disc(8, 17, 1.6)}${disc(16, 4, 1.6)}`, gold],
  ],
  meteors: [
    ["M5 12 22 2 12 19Z", orange],
    [disc(8.5, 15.5, 6), "#b07a60"],
    [disc(7, 16, 1.8), "#5e392e"],
  ],
  blackout: [
    [TILE, "#03040a"],
    [disc(12, 12, 6), "#ffe2a066"],
    [disc(12, 12, 3), "#ffe2a0"],
  ],
};

const SIGNS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  mirror: "M12 3v18M8 7v10H2ZM16 7v10h6Z",
  turn: "M20 4v6h-6M20 10a8 8 0 1 0 0 5",
  dots: "M5 12h.01M12 12h.01M19 12h.01",
  share: "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7",
  plus: "M12 5v14M5 12h14",
};

const METALS: Record<Medal, readonly [face: string, rim: string]> = {
  bronze: ["#d98d52", "#8a4c22"],
  silver: ["#dfe7f5", "#8291ad"],
  gold: [gold, "#b98a12"],
};
/** A pip, two pips and a star, so that colour is not all that tells them apart. */
const PIPS: Record<Medal, string> = {
  bronze: disc(12, 15, 1.7),
  silver: `${disc(9.8, 15, 1.6)}${disc(14.2, 15, 1.6)}`,
  gold: "M12 10l1.5 3.3 3.5.4-2.6 2.4.7 3.5-3.1-1.8-3.1 1.8.7-3.5L7 13.7l3.5-.4Z",
};

export function toolPicture(tool: Tool): SVGElement {
  return picture("tool-picture", TOOL_PICTURES[tool]);
}

export function medalPicture(medal: Medal): SVGElement {
  const [face, rim] = METALS[medal];
  return picture(`medal ${medal}-medal`, [
    ["M4 0h6l4 9H9Z", blue],
    ["M20 0h-6l-4 9h5Z", red],
    [disc(12, 15, 8.5), rim],
    [disc(12, 15, 7), face],
    [PIPS[medal], rim],
  ]);
}

export function sign(name: keyof typeof SIGNS): SVGElement {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SIGNS[name] }),
  );
}

function picture(className: string, parts: readonly Part[]): SVGElement {
  const paths = parts.map(([d, colour, width]) =>
    svg("path", width ? { d, fill: "none", stroke: colour, "stroke-width": width } : { d, fill: colour }),
  );
  const attributes = { class: className, viewBox: "0 0 24 24", "aria-hidden": "true", "stroke-linecap": "round" };
  return svg("svg", { ...attributes, "stroke-linejoin": "round" }, ...paths);
}
