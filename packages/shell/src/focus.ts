/** Calls `listener` when the player turns to another window or tab. */
export function onLeave(listener: () => void): void {
  addEventListener("blur", listener);
  document.addEventListener("visibilitychange", () => document.hidden && listener());
}

/**
 * Calls `listener` whenever the page may never run again, which is the moment to save a game in progress. A phone
 * discards a hidden tab with no further event. One departure can call it several times, and the page may come back.
 */
export function onGoingAway(listener: () => void): void {
  document.addEventListener("visibilitychange", () => document.hidden && listener());
  document.addEventListener("freeze", () => listener());
  addEventListener("pagehide", () => listener());
}

/** Calls `listener` when the window turns from upright to wide or back, as it does when a phone is rotated. */
export function onRotate(listener: () => void): void {
  matchMedia("(orientation: portrait)").addEventListener("change", () => listener());
}
