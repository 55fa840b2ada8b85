// The map and the story are drawn as SVG, and shown as images that the browser scales and moves by itself.
import { html } from "@core/shell/dom";

export type Spot = readonly [x: number, y: number];

export function addressOf(document: string): string {
  return `data:image/svg+xml,${encodeURIComponent(document)}`;
}

/** A decorative image of `markup`, which is the game's own and never a user's. */
export function drawing(className: string, viewBox: string, markup: string): HTMLImageElement {
  const [, , width, height] = viewBox.split(" ");
  const src = addressOf(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">${markup}</svg>`,
  );
  return Object.assign(html("img", className), { src, alt: "", draggable: false });
}

export function shape(outline: string, fill: string, line = "none"): string {
  return `<path d="${outline}" fill="${fill}" stroke="${line}"/>`;
}

export function line(outline: string, colour: string, width = 2.5, dashes = "none"): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;
}

export function oval(x: number, y: number, width: number, height: number, fill: string, edge = "none"): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${width}" ry="${height}" fill="${fill}" stroke="${edge}"/>`;
}

export function dot(x: number, y: number, radius: number, fill: string, edge = "none"): string {
  return oval(x, y, radius, radius, fill, edge);
}

/** Moves, scales and turns what was drawn around the origin. A negative size mirrors it. */
export function put(x: number, y: number, markup: string, size = 1, degrees = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${size} ${Math.abs(size)})">${markup}</g>`;
}

export function scatter(markup: string, ...places: (readonly [x: number, y: number, size?: number])[]): string {
  return places.map(([x, y, size]) => put(x, y, markup, size)).join("");
}

export function repeat(count: number, one: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => one(index)).join("");
}

/** A smooth outline through the spots. */
export function curve(spots: readonly Spot[], isClosed = false): string {
  const { length } = spots;
  const at = (i: number): Spot =>
    spots[isClosed ? (i + length) % length : Math.max(0, Math.min(i, length - 1))] as Spot;
  const handle = (i: number, sign: number): string =>
    ([0, 1] as const).map((axis) => (at(i)[axis] + (sign * (at(i + 1)[axis] - at(i - 1)[axis])) / 6).toFixed(1)).join();
  const bends = repeat(isClosed ? length : length - 1, (i) => `C${handle(i, 1)} ${handle(i + 1, -1)} ${at(i + 1)}`);
  return `M${at(0)}${bends}${isClosed ? "Z" : ""}`;
}

/** One of `parts` equal slices of a disc around the origin, counted clockwise from the top. */
export function slice(index: number, parts: number, radius: number): string {
  const rim = (turn: number): string =>
    `${(radius * Math.sin(2 * Math.PI * turn)).toFixed(2)} ${(-radius * Math.cos(2 * Math.PI * turn)).toFixed(2)}`;
  return `M0 0L${rim(index / parts)}A${radius} ${radius} 0 0 1 ${rim((index + 1) / parts)}Z`;
}
