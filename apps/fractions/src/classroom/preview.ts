import { WORLD } from "@core/fractions";
import type { RowReview } from "@core/fractions/packs";
import { at } from "@core/shell/brush";
import { afterLayout, html } from "@core/shell/dom";
import { Viewport } from "@core/shell/viewport";
import { padsOf } from "../pads.ts";
import { drawPicture } from "../pictures/picture.ts";
import { PadPainter } from "../scene/pads.ts";
import { COLOURS } from "../scene/palette.ts";
import { typeset } from "../typesetting.ts";

/** The stretch of the island that holds the pads. */
const VIEW = { left: 345, top: 404, width: 560, height: 72 };

/** A question as the class will see it. The pads are the game's own, so an option too long to read shows as such. */
export class Preview {
  readonly #prompt = html("p", "panel");
  readonly #hint = html("p", "card");
  readonly #unplayed = html("small", "");
  readonly #canvas = html("canvas", "");
  readonly element = html(
    "div",
    "preview",
    html("small", "", "Como fica no jogo"),
    this.#prompt,
    this.#hint,
    this.#unplayed,
    this.#canvas,
  );
  readonly #viewport = new Viewport(this.#canvas, VIEW.width);
  readonly #pads = new PadPainter(WORLD, true);
  #row?: RowReview;

  constructor() {
    this.element.setAttribute("aria-hidden", "true");
    this.#canvas.style.aspectRatio = `${VIEW.width} / ${VIEW.height}`;
    new ResizeObserver(() => this.#paint()).observe(this.#canvas);
  }

  show(row: RowReview): void {
    this.#row = row;
    this.#prompt.replaceChildren(typeset(row.prompt), row.figure ? drawPicture(row.figure, "figure") : "");
    this.#hint.replaceChildren(typeset(row.hint));
    this.#hint.hidden = row.hint === "";
    const unplayed = row.options.filter((_, index) => !row.played.includes(index));
    this.#unplayed.textContent = `O jogo mostra a certa e mais duas. Fora do jogo: ${unplayed.join("; ")}`;
    this.#unplayed.hidden = unplayed.length === 0;
    afterLayout(() => this.#paint());
  }

  #paint(): void {
    const row = this.#row;
    if (!row || !this.#canvas.isConnected) return;
    const context = this.#viewport.begin();
    context.fillStyle = COLOURS.skyTop;
    context.fillRect(0, 0, VIEW.width, VIEW.height);
    context.fillStyle = COLOURS.leaf;
    context.fillRect(0, WORLD.ground.y - VIEW.top, VIEW.width, VIEW.height);
    at(context, -VIEW.left, -VIEW.top, () => {
      for (const pad of padsOf(row.played.map((index) => row.options[index] || " ")))
        this.#pads.paintStill(
          this.#viewport,
          pad,
          row.options[row.played[pad] ?? 0] ?? "",
          row.played[pad] === row.answer,
        );
    });
  }
}
