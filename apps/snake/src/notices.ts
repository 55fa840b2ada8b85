import { hideNotice, showNotice } from "@core/shell/notice";

let isAboutScreen = false;

/** A notice that is true only of the screen that is showing, and goes with it. */
export function noteOnScreen(message: string): void {
  showNotice(message);
  isAboutScreen = true;
}

/** A notice that is true whatever is showing. */
export function warn(message: string): void {
  showNotice(message);
  isAboutScreen = false;
}

export function dropScreenNote(): void {
  if (isAboutScreen) hideNotice();
}
