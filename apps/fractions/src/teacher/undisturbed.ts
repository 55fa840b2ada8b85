const CALM_MS = 1000;

/**
 * Answers in a live room come several times a second, and a page that is redrawn under a finger loses the tap. This
 * returns a function that asks for `redraw`, which then happens at most once a second, and never in mid-press, with a
 * list open, or while she is typing.
 */
export function whenUndisturbed(redraw: () => void): () => void {
  let isPressed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    addEventListener(
      type,
      () => {
        isPressed = type === "pointerdown";
        // The click comes after the finger has lifted.
        if (timer !== undefined) wait();
      },
      { capture: true },
    );

  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isPressed || document.activeElement?.matches("select, input, textarea")) return wait();
      timer = undefined;
      redraw();
    }, CALM_MS);
  }

  return () => {
    if (timer === undefined) wait();
  };
}
