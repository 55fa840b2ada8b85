import { html } from "@core/shell/dom";
import { onPress, onTap } from "@core/shell/touch";
import { button, named } from "@core/shell/widgets";
import { DIRECTIONS } from "@core/snake";
import type { Action } from "../input.ts";
import type { Saves } from "../saves.ts";
import { icon } from "./widgets.ts";

/** The pause button and, if the player steers by them, the four arrows. */
export function runDeck({ words, settings }: Saves, act: (action: Action) => void): HTMLElement {
  const pause = named(button("round pause-button", undefined, icon("pause")), words.pause);
  onTap(pause, () => act("pause"));
  if (settings.steering === "swipe") return html("div", "", pause, html("p", "keys", words.keys));

  const arrows = DIRECTIONS.map((direction) => {
    const arrow = named(button(`to-${direction}`, undefined, icon("arrow")), words.turns[direction]);
    onPress(arrow, () => act(direction));
    return arrow;
  });
  return html("div", "", pause, html("div", "pad", ...arrows));
}
