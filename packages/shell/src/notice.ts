import { html } from "./dom.ts";

const SHOWN_MS = 10_000;

/** Shows a message over the game for a while, in place of any earlier one, without stopping play. */
export function showNotice(message: string): void {
  document.querySelector(".notice")?.remove();
  const notice = html("p", "notice", message);
  notice.setAttribute("role", "alert");
  document.body.append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
