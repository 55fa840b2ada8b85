import { html, svg } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { encode } from "uqr";

/** In characters. This many make a code of 125 squares a side, which is about what a phone resolves on a screen. */
export const LONGEST_QR = 1465;

export function qrCode(text: string, name = "Código QR do link"): SVGElement {
  const { size, data } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? [`M${x} ${y}h1v1h-1z`] : [])));
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": name },
    svg("path", { d: squares.join("") }),
  );
}

/** Fills the screen with a code, for a projector, until its button, Esc or the browser's Back is pressed. */
export function project(code: SVGElement, title: string): void {
  const leave = (): void => dialog.close();
  const caption = html(
    "div",
    "caption",
    html("h2", "", title),
    html("p", "", "Aponte a câmera para o código."),
    button("plain", leave, "Fechar"),
  );
  // A dialog may not go full screen, but what is inside it may.
  const slide = html("div", "slide", code.cloneNode(true), caption);
  const dialog = named(html("dialog", "projector", slide), "Código QR em tela cheia");
  const listening = new AbortController();
  const { signal } = listening;

  // Back needs an entry of its own to undo, or it would leave the game.
  history.pushState({ isProjecting: true }, "");
  addEventListener("popstate", leave, { signal });
  // In full screen, the browser keeps Esc to itself.
  slide.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  dialog.addEventListener("close", () => {
    listening.abort();
    dialog.remove();
    if (history.state?.isProjecting) history.back();
  });
  code.after(dialog);
  dialog.showModal();
  // An iPhone has no full screen, and any browser may refuse it. The code then fills the window.
  slide.requestFullscreen?.().catch(() => undefined);
}
