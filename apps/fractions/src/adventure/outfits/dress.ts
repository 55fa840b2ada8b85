import type { Outfit } from "@core/fractions/adventure";
import { byId, html } from "@core/shell/dom";
import { DuckPainter } from "../../scene/duck.ts";
import { addressOf } from "../drawings/markup.ts";
import { dressSheet } from "./sheet.ts";

let plainSheet: string | undefined;

/** Call before anything else here. Only the first call needs the network, and only where no service worker has the sheet. */
export async function loadPlainSheet(): Promise<void> {
  plainSheet ??= await (await fetch(byId("duck-sprite", HTMLImageElement).src)).text();
}

function sheetAddress(outfit: Outfit): string {
  return addressOf(dressSheet(plainSheet ?? "", outfit));
}

export async function painterIn(outfit: Outfit): Promise<DuckPainter> {
  const sheet = Object.assign(new Image(), { src: sheetAddress(outfit) });
  await sheet.decode();
  return new DuckPainter(sheet);
}

/** The duck as an element. The style sheet sizes it and runs through its frames. */
export function duckIn(outfit: Outfit, pose: "stand" | "cheer" = "stand"): HTMLElement {
  const duck = html("span", "dressed-duck");
  duck.style.backgroundImage = `url("${sheetAddress(outfit)}")`;
  duck.dataset.pose = pose;
  return duck;
}
