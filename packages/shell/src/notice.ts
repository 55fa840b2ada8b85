import { html } from "./dom.ts";

const SHOWN_MS = 10_000;

let notice: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * Shows a message for a while, in place of any earlier one, without stopping play. It has a strip of its own at the
 * top of the window, and the body shrinks to make room, so it covers nothing of a game laid out in `cqw` and `cqh`.
 */
export function showNotice(message: string): void {
  hideNotice();
  notice = html("p", "notice", message);
  notice.setAttribute("role", "alert");
  notice.style.fontFamily = getComputedStyle(document.body).fontFamily;
  document.documentElement.append(notice);
  makeRoom();
  // The words wrap anew when the window changes or the typeface arrives.
  addEventListener("resize", makeRoom);
  void document.fonts.ready.then(makeRoom);
  timer = setTimeout(hideNotice, SHOWN_MS);
}

/** Takes the notice away early, for when it has stopped being true. */
export function hideNotice(): void {
  clearTimeout(timer);
  notice?.remove();
  makeRoom();
}

function makeRoom(): void {
  document.body.style.top = `${notice?.offsetHeight ?? 0}px`;
}
