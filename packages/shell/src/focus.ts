/** Calls `listener` when the player turns to another window or tab. */
export function onLeave(listener: () => void): void {
  addEventListener("blur", listener);
  document.addEventListener("visibilitychange", () => document.hidden && listener());
}
