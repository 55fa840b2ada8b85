import type { Outlook } from "@core/pet";
import type { Voice } from "../settings.ts";
import { spanText } from "./figures.ts";

export function outlookText({ day, danger }: Outlook, { labels, clock }: Voice): string {
  return danger ? labels.story.danger(spanText(clock.secondsUntil(danger.time)), day) : labels.story.outlook(day);
}
