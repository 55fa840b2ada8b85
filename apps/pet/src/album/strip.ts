// A strip on the page. Its words are real text, so that they wrap and can be read aloud.
import type { Grave } from "@core/pet/household";
import { html } from "@core/shell/dom";
import { momentPainter, type Painter } from "./pictures.ts";
import type { Frame, Script } from "./script.ts";

/** A picture that is painted at the size that the page gives it, and again if that changes. */
export function picture(className: string, paint: Painter, failed?: () => void): HTMLElement {
  const canvas = html("canvas", "");
  const frame = html("span", `picture ${className}`, canvas);
  frame.setAttribute("aria-hidden", "true");
  const repaint = async (): Promise<void> => {
    canvas.width = Math.round(frame.clientWidth * devicePixelRatio);
    canvas.height = Math.round(frame.clientHeight * devicePixelRatio);
    if (canvas.width > 0 && canvas.height > 0) await paint(canvas);
  };
  new ResizeObserver(() => void repaint().catch(failed)).observe(frame);
  return frame;
}

/** `stamp` goes on his ending. `failed` is called for each picture that cannot be downloaded. */
export function strip(grave: Grave, { frames, end }: Script, failed: () => void, stamp?: string): HTMLElement {
  const panel = ({ moment, tag, speech, heading, caption }: Frame): HTMLElement =>
    html(
      "figure",
      moment.kind === "end" ? "panel end" : "panel",
      html("small", "tag", tag),
      ...(speech ? [html("q", "", speech)] : []),
      picture("", momentPainter(grave, moment), failed),
      html(
        "figcaption",
        "",
        ...(stamp && moment.kind === "end" ? [html("em", "stamp", stamp)] : []),
        ...(heading ? [html("b", "panel-heading", heading), " "] : []),
        caption,
      ),
    );
  const element = html("div", "strip", ...[...frames, end].map(panel));
  element.dataset.frames = String(frames.length);
  return element;
}
