import { html } from "@core/shell/dom";
import { contextOf } from "@core/shell/viewport";
import type { ItemKind } from "@core/snake";
import { drawItem } from "./items.ts";

const ICON_PIXELS = 128;

export function itemIcon(kind: ItemKind): HTMLCanvasElement {
  const canvas = Object.assign(html("canvas", "picture"), { width: ICON_PIXELS, height: ICON_PIXELS });
  const context = contextOf(canvas);
  context.setTransform(ICON_PIXELS / 1.2, 0, 0, ICON_PIXELS / 1.2, ICON_PIXELS / 2, ICON_PIXELS / 2);
  drawItem(context, kind);
  return canvas;
}
