// Runs inside the page, before the game. It stands in for the browser's tabs, which a driven browser always shows.

let isHidden = false;
let isDiscarded = false;

Object.defineProperties(Document.prototype, {
  hidden: { get: (): boolean => isHidden },
  visibilityState: { get: (): string => (isHidden ? "hidden" : "visible") },
});
for (const type of ["beforeunload", "pagehide", "visibilitychange", "freeze", "unload", "blur"])
  addEventListener(type, (event) => isDiscarded && event.stopImmediatePropagation(), { capture: true });

export function setHidden(hidden: boolean): void {
  dispatchEvent(new Event(hidden ? "blur" : "focus"));
  isHidden = hidden;
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

/** From now on, the page hears nothing of its own end. */
export function discard(): void {
  isDiscarded = true;
}
