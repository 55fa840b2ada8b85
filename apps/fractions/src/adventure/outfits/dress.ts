// An outfit is the duck's own sprite sheet with other colours and a hat in every frame, so every pose has it.
import type { Outfit } from "@core/fractions/adventure";
import { byId, html } from "@core/shell/dom";
import { DuckPainter, POSES, type Pose } from "../../scene/duck.ts";
import { addressOf, put, repeat } from "../drawings/markup.ts";
import { PLUMAGES } from "./colours.ts";
import { HATS } from "./hats.ts";

const FRAME = 64;
/** Added above each frame, for the tallest hat. */
const HEADROOM = 24;
/** The top of the head, which is at the same place in every frame. */
const HEAD = { x: 36, y: 10 };

let plainSheet: string | undefined;

/** Call before anything else here. Only the first call needs the network, and only where no service worker has the sheet. */
export async function loadPlainSheet(): Promise<void> {
  plainSheet ??= await (await fetch(byId("duck-sprite", HTMLImageElement).src)).text();
}

export function dress(sheet: string, { hat, colour }: Outfit): string {
  const { body, trim } = PLUMAGES[colour];
  const stops = body.map((stop, i) => `<stop offset="${i / Math.max(1, body.length - 1)}" stop-color="${stop}"/>`);
  const plain = [...PLUMAGES.green.body, ...PLUMAGES.green.trim];
  const wanted = ["url(#plumage)", ...trim];
  const hats = repeat(POSES.length, (i) => put(i * FRAME + HEAD.x, HEAD.y, HATS[hat].markup));
  const height = FRAME + HEADROOM;
  return sheet
    .replace(/#[\da-f]{6}/g, (found) => wanted[plain.indexOf(found)] ?? found)
    .replace(/height="64" viewBox="0 0 (\d+) 64"/, `height="${height}" viewBox="0 ${-HEADROOM} $1 ${height}"`)
    .replace("</defs>", `<linearGradient id="plumage" x2="0" y2="1">${stops.join("")}</linearGradient></defs>`)
    .replace(/<\/svg>\s*$/, `<g stroke-width="1.7">${hats}</g></svg>`);
}

function sheetAddress(outfit: Outfit): string {
  return addressOf(dress(plainSheet ?? "", outfit));
}

export async function painterIn(outfit: Outfit): Promise<DuckPainter> {
  const sheet = Object.assign(new Image(), { src: sheetAddress(outfit) });
  await sheet.decode();
  return new DuckPainter(sheet);
}

/** The duck as an element. The style sheet sizes it and runs through its frames. */
export function duckIn(outfit: Outfit, pose: Pose = "stand"): HTMLElement {
  const duck = html("span", "dressed-duck");
  duck.style.backgroundImage = `url("${sheetAddress(outfit)}")`;
  duck.dataset.pose = pose;
  return duck;
}
