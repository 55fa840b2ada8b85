import { hideNotice, showNotice } from "@core/shell/notice";

let screenNote: string | undefined;

/** A notice that is true only of the screen that is showing, and goes with it. */
export function noteOnScreen(message: string): void {
  showNotice(message);
  screenNote = message;
}

export function dropScreenNote(): void {
  if (screenNote !== undefined) hideNotice(screenNote);
  screenNote = undefined;
}
