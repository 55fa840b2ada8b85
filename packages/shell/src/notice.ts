import { html } from "./dom.ts";

const SHOWN_MS = 10_000;

let notice: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isHeld = false;
let place: HTMLElement | undefined;
/** What becomes of the strip once it is no longer held. */
let waiting: { readonly message?: string } | undefined;

/**
 * Shows a message for a while, in place of any earlier one, without stopping play. It has a strip of its own at the
 * top of the window, and the body shrinks to make room, so it covers nothing of a game laid out in `cqw` and `cqh`.
 */
export function showNotice(message: string): void {
  change(message);
}

/** Takes the notice away early, for when it has stopped being true. Given a message, it leaves any other alone. */
export function hideNotice(message?: string): void {
  const latest = waiting ? waiting.message : notice?.textContent;
  if (message === undefined || message === latest) change(undefined);
}

/** While they are held, a notice neither comes nor goes, since either would move the game under the player's eyes. */
export function holdNotices(wanted: boolean): void {
  isHeld = wanted;
  if (!isHeld && waiting) change(waiting.message);
}

/** Shows notices inside a part of the game that can spare the space, so that nothing shrinks. With none, they have their strip. */
export function placeNotices(element?: HTMLElement): void {
  if (element === place) return;
  place = element;
  if (notice) (place ?? document.documentElement).append(notice);
  makeRoom();
}

function change(message: string | undefined): void {
  clearTimeout(timer);
  waiting = isHeld ? { message } : undefined;
  if (isHeld) return;
  notice?.remove();
  notice = message === undefined ? undefined : addStrip(message);
  makeRoom();
}

function addStrip(message: string): HTMLElement {
  const strip = html("p", "notice", message);
  strip.setAttribute("role", "alert");
  strip.style.fontFamily = getComputedStyle(document.body).fontFamily;
  (place ?? document.documentElement).append(strip);
  // The words wrap anew when the window changes or the typeface arrives.
  addEventListener("resize", makeRoom);
  void document.fonts.ready.then(makeRoom);
  timer = setTimeout(hideNotice, SHOWN_MS);
  return strip;
}

function makeRoom(): void {
  document.body.style.top = `${(!place && notice?.offsetHeight) || 0}px`;
}
