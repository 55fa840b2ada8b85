import { byId } from "@core/shell/dom";
import { type Format, Store } from "@core/shell/store";
import { onTap } from "@core/shell/touch";
import * as v from "valibot";
import { warnOnce } from "./storage-warning.ts";

export const SETTINGS: Format<{ muted: boolean }> = {
  key: "fliperama.fractions.settings",
  upgrades: [],
  schema: v.object({ muted: v.boolean() }),
  initial: { muted: false },
};

/** Wires the mute button to `speaker` and to storage. Returns the function that toggles it. */
export function bindMute(speaker: { muted: boolean }): () => void {
  const settings = new Store(SETTINGS, warnOnce("suas preferências"));
  const button = byId("mute");
  const show = (): void => {
    speaker.muted = settings.value.muted;
    button.setAttribute("aria-pressed", String(speaker.muted));
  };
  const toggle = (): void => {
    settings.update((latest) => ({ ...latest, muted: !speaker.muted }));
    show();
  };
  show();
  settings.watch(show);
  onTap(button, toggle);
  return toggle;
}
