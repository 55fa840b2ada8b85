import { html } from "@core/shell/dom";
import { prefersCalm } from "@core/shell/motion";
import { type Panel, paintPanel } from "../comic/panel.ts";
import type { Area } from "../places/place.ts";

/** What must be seen below the words: two figures side by side, with ears, hats and a strip of floor. */
const CAST = { width: 420, above: 272, below: 26 };
/** With reduced motion, the picture is held at this moment. */
const STILL_AT = 1.1;
/** More pixels than this to a CSS pixel cost time and show nothing. */
const MOST_PIXELS = 2;

/** The picture so many seconds after it was opened. */
export type Shot = (seconds: number) => Omit<Panel, "focus" | "seconds">;

/**
 * A moving comic panel with words over its top, which the figures keep clear of. `everyFrame` is called for as long as it
 * is on the page. If its place cannot be downloaded, the words stand alone.
 */
export function comicFrame(words: HTMLElement, shot: Shot, everyFrame?: () => void): HTMLElement {
  const canvas = html("canvas", "");
  canvas.setAttribute("aria-hidden", "true");
  const frame = html("div", "frame", canvas, words);
  const openedAt = performance.now();
  let focus: Area | undefined;

  const paint = (): void => {
    if (!focus || canvas.hidden) return;
    const seconds = prefersCalm() ? STILL_AT : (performance.now() - openedAt) / 1000;
    paintPanel(canvas, { ...shot(seconds), focus, seconds }).catch(() => {
      canvas.hidden = true;
    });
  };
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = frame;
    if (width === 0) return;
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS);
    Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    focus = focusBelow(words.offsetTop + words.offsetHeight, width, height);
    paint();
  });
  for (const element of [frame, words]) observer.observe(element);

  requestAnimationFrame(function animate(): void {
    if (frame.isConnected) everyFrame?.();
    if (frame.isConnected) {
      if (!prefersCalm()) paint();
      requestAnimationFrame(animate);
    } else observer.disconnect();
  });
  return frame;
}

function focusBelow(covered: number, width: number, height: number): Area {
  const clear = Math.max(height - covered, height / 3);
  const scale = Math.min(width / CAST.width, clear / (CAST.above + CAST.below));
  const spare = clear / scale - CAST.above - CAST.below;
  const bottom = CAST.below + spare / 2;
  return { x: -width / scale / 2, y: bottom - height / scale, width: width / scale, height: height / scale };
}
