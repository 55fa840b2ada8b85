import type { IslandId } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { contextOf } from "@core/shell/viewport";
import type { Friend, Mood } from "../art/look.ts";
import { loadLook } from "../islands/islands.ts";

const BOX = { width: 160, height: 150, feetY: 142 };

/** A character comes with her island's art. With no network she stays away, and opening one of her levels says why. */
export function meetFriend(island: IslandId, met: (friend: Friend) => void): void {
  loadLook(island).then(
    ({ friend }) => met(friend),
    () => undefined,
  );
}

/** `scale` is the picture's pixels to one of the level's. */
export function friendPicture(island: IslandId, mood: Mood, scale: number): HTMLElement {
  const canvas = html("canvas", "friend");
  Object.assign(canvas, { width: BOX.width * scale, height: BOX.height * scale });
  canvas.setAttribute("aria-hidden", "true");
  meetFriend(island, (friend) => {
    const context = contextOf(canvas);
    context.setTransform(scale, 0, 0, scale, (scale * BOX.width) / 2, scale * BOX.feetY);
    friend.paint(context, mood, 0);
  });
  return canvas;
}
