import type { Outlook } from "@core/pet";
import { spanText } from "./figures.ts";
import type { Voice } from "./voice.ts";

export function outlookText({ day, danger }: Outlook, { labels, clock }: Voice): string {
  return danger ? labels.story.danger(spanText(clock.secondsUntil(danger.time)), day) : labels.story.outlook(day);
}
