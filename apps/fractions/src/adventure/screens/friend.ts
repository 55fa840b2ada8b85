import type { IslandId } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { contextOf } from "@core/shell/viewport";
import type { Friend, Mood } from "../art/look.ts";
import { loadLook } from "../islands/islands.ts";

const BOX = { width: 160, height: 150, feetY: 142 };

/** An island's character. She comes with her island's art, so the picture is empty until that has arrived. */
export function friendPicture(
  island: IslandId,
  mood: Mood,
  scale: number,
  met?: (friend: Friend) => void,
): HTMLElement {
  const canvas = html("canvas", `friend ${mood}`);
  Object.assign(canvas, { width: BOX.width * scale, height: BOX.height * scale });
  canvas.setAttribute("aria-hidden", "true");
  const paint = ({ friend }: { friend: Friend }): void => {
    const context = contextOf(canvas);
    context.setTransform(scale, 0, 0, scale, (scale * BOX.width) / 2, scale * BOX.feetY);
    friend.paint(context, mood, 0);
    met?.(friend);
  };
  // With no network she stays away, and opening one of her levels says why.
  loadLook(island).then(paint, () => undefined);
  return canvas;
}
