import { html } from "./dom.ts";

/** Enough that a screen reader has finished with a message before it is removed. */
const KEPT_MESSAGES = 5;

/** Adds a live region to the page, and returns the function that speaks through it. */
export function createAnnouncer(): (message: string) => void {
  const region = html("div", "visually-hidden");
  region.setAttribute("role", "log");
  region.setAttribute("aria-live", "polite");
  document.body.append(region);
  return (message) => {
    // A new element is spoken even when its words repeat the last one's.
    region.append(html("p", "", message));
    if (region.childElementCount > KEPT_MESSAGES) region.firstElementChild?.remove();
  };
}
