import { html } from "./dom.ts";

const SHOWN_MS = 10_000;

let hide: (() => void) | undefined;

/**
 * Shows a message for a while, in place of any earlier one, without stopping play. It has a strip of its own at the
 * top of the window, and the body shrinks to make room, so it covers nothing of a game laid out in `cqw` and `cqh`.
 */
export function showNotice(message: string): void {
  hideNotice();
  const { body, documentElement } = document;
  const notice = html("p", "notice", message);
  notice.setAttribute("role", "alert");
  notice.style.fontFamily = getComputedStyle(body).fontFamily;
  documentElement.append(notice);
  const makeRoom = (): void => body.style.setProperty("top", `${notice.offsetHeight}px`);
  makeRoom();
  // The words wrap anew when the window changes or the typeface arrives.
  addEventListener("resize", makeRoom);
  document.fonts.addEventListener("loadingdone", makeRoom);
  const timer = setTimeout(hideNotice, SHOWN_MS);
  hide = (): void => {
    clearTimeout(timer);
    removeEventListener("resize", makeRoom);
    document.fonts.removeEventListener("loadingdone", makeRoom);
    notice.remove();
    body.style.removeProperty("top");
  };
}

/** Takes the notice away early, for when it has stopped being true. */
export function hideNotice(): void {
  hide?.();
  hide = undefined;
}
