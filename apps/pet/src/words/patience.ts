import type { State } from "@core/pet";
import { spanText } from "./figures.ts";
import type { Voice } from "./voice.ts";

/** How long the caller will still wait. It is rounded down, so that it never promises too much. */
export function patienceText({ story, time }: State, { clock, labels }: Voice): string {
  const seconds = clock.secondsUntil(story?.lapsesAt ?? time);
  const unit = seconds >= 3600 ? 3600 : seconds >= 60 ? 60 : 1;
  return labels.caller.waits(spanText(Math.floor(seconds / unit) * unit));
}
