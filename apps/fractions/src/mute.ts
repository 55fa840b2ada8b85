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

let opened: Store<{ muted: boolean }> | undefined;
/** One for each mute button on the page. */
const shows: (() => void)[] = [];

/** Wires a mute button to `speaker` and to storage. Returns the function that toggles it. */
export function bindMute(speaker: { muted: boolean }, button = byId("mute")): () => void {
  opened ??= new Store(SETTINGS, warnOnce("suas preferências"));
  const settings = opened;
  const show = (): void => {
    speaker.muted = settings.value.muted;
    button.setAttribute("aria-pressed", String(speaker.muted));
  };
  const toggle = (): void => {
    settings.update((latest) => ({ ...latest, muted: !speaker.muted }));
    for (const each of shows) each();
  };
  shows.push(show);
  show();
  settings.watch(show);
  onTap(button, toggle);
  return toggle;
}
