// An outfit is the duck's own sprite sheet with other colours and a hat in every frame, so every pose has it.
import type { Outfit } from "@core/fractions/adventure";
import { put, repeat } from "../drawings/markup.ts";
import { PLUMAGES } from "./colours.ts";
import { HATS } from "./hats.ts";

const FRAMES = 8;
const FRAME = 64;
/** Added above each frame, for the tallest hat. */
const HEADROOM = 24;
/** The top of the head, which is at the same place in every frame. */
const HEAD = { x: 36, y: 10 };

export function dressSheet(sheet: string, { hat, colour }: Outfit): string {
  const { body, trim } = PLUMAGES[colour];
  const stops = body.map((stop, i) => `<stop offset="${i / Math.max(1, body.length - 1)}" stop-color="${stop}"/>`);
  const plain = [...PLUMAGES.green.body, ...PLUMAGES.green.trim];
  const wanted = ["url(#plumage)", ...trim];
  const hats = repeat(FRAMES, (i) => put(i * FRAME + HEAD.x, HEAD.y, HATS[hat].markup));
  const height = FRAME + HEADROOM;
  return sheet
    .replace(/#[\da-f]{6}/g, (found) => wanted[plain.indexOf(found)] ?? found)
    .replace(/height="64" viewBox="0 0 (\d+) 64"/, `height="${height}" viewBox="0 ${-HEADROOM} $1 ${height}"`)
    .replace("</defs>", `<linearGradient id="plumage" x2="0" y2="1">${stops.join("")}</linearGradient></defs>`)
    .replace(/<\/svg>\s*$/, `<g stroke-width="1.7">${hats}</g></svg>`);
}
