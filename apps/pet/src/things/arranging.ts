import { FLOOR, type Spot } from "@core/pet";
import { byId, html, setText } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import { pointOf } from "../pointer.ts";
import type { Point } from "../scene/room.ts";
import { currentStage } from "../scene/stage.ts";
import type { Counter } from "./counter.ts";
import type { Furnishing } from "./furnishing.ts";
import { type Standing, spotAt, standingOf } from "./standing.ts";

/** Logical pixels for each press. */
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -14, y: 0 },
  ArrowRight: { x: 14, y: 0 },
  ArrowUp: { x: 0, y: -11 },
  ArrowDown: { x: 0, y: 11 },
};

/** Moving furniture: a handle over each piece in the room, and a card that keeps clear of it. */
export class Arranging {
  readonly element: HTMLElement;
  readonly #counter: Counter;
  readonly #furnishing: Furnishing;
  readonly #handles = new Map<string, HTMLButtonElement>();
  readonly #name = html("h2", "");
  #picked: string;
  /** The finger that has hold of the picked piece, how far from its point it took hold, and where it has got to. */
  #drag?: { pointerId: number; grip: Point; spot?: Spot };
  #hasBeenShown = false;

  constructor(counter: Counter, furnishing: Furnishing, first: string) {
    const { labels, close } = counter;
    this.#counter = counter;
    this.#furnishing = furnishing;
    this.#picked = first;
    for (const id of Object.keys(counter.state().story?.placed ?? {})) this.#handles.set(id, this.#handleFor(id));
    this.element = dialog(
      "arranging",
      labels.arranging.title,
      ...this.#handles.values(),
      html(
        "div",
        "orders",
        this.#name,
        html("p", "hint", labels.arranging.hint),
        html(
          "div",
          "row",
          button("plain", () => this.#putAway(), labels.putAway),
          button("plain main", close, labels.arranging.done),
        ),
      ),
    );
    this.element.querySelector("h1")?.classList.add("visually-hidden");
    this.element.addEventListener("keydown", (event) => this.#nudge(event));
    this.#pick(first);
  }

  /** Keeps each handle over its piece. Call it for every frame. */
  follow(): void {
    const [canvas, card, stage] = [
      byId("canvas").getBoundingClientRect(),
      this.element.getBoundingClientRect(),
      currentStage(),
    ];
    const scale = canvas.width / stage.width;
    for (const [depth, { id, box }] of this.#furnishing.standings.entries()) {
      const style = this.#handles.get(id)?.style;
      if (!style) continue;
      Object.assign(style, {
        left: `${canvas.left - card.left + ((box.left + box.right) / 2 - stage.x) * scale}px`,
        top: `${canvas.top - card.top + ((box.top + box.bottom) / 2) * scale}px`,
        width: `${(box.right - box.left) * scale}px`,
        height: `${(box.bottom - box.top) * scale}px`,
        // The picked one can be taken hold of even where another stands before it.
        zIndex: id === this.#picked ? this.#handles.size : depth,
      });
    }
    if (!this.#hasBeenShown) this.#handles.get(this.#picked)?.focus();
    this.#hasBeenShown = true;
  }

  #titleOf(id: string): string {
    return this.#counter.things[id]?.title ?? id;
  }

  get #standing(): Standing | undefined {
    return this.#furnishing.standings.find(({ id }) => id === this.#picked);
  }

  #handleFor(id: string): HTMLButtonElement {
    const handle = named(button("handle", undefined), this.#titleOf(id));
    handle.addEventListener("focus", () => this.#drag || this.#pick(id));
    handle.addEventListener("pointerdown", (event) => {
      if (this.#drag || event.button !== 0) return;
      this.#pick(id);
      const [{ x, y }, standing] = [pointOf(event), this.#standing];
      if (!standing) return;
      this.#drag = { pointerId: event.pointerId, grip: { x: x - standing.x, y: y - standing.y } };
      handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener("pointermove", (event) => {
      const drag = this.#drag;
      if (drag?.pointerId !== event.pointerId) return;
      const { x, y } = pointOf(event);
      drag.spot = spotAt(id, { x: x - drag.grip.x, y: y - drag.grip.y }, currentStage());
      this.#furnishing.drag({ id, spot: drag.spot });
    });
    for (const type of ["pointerup", "pointercancel"] as const)
      handle.addEventListener(type, ({ pointerId }) => {
        if (this.#drag?.pointerId !== pointerId) return;
        const { spot } = this.#drag;
        this.#drag = undefined;
        this.#furnishing.drag();
        if (spot && type === "pointerup") this.#place(spot);
      });
    return handle;
  }

  #pick(id: string): void {
    this.#picked = id;
    setText(this.#name, this.#titleOf(id));
    for (const [other, handle] of this.#handles) handle.setAttribute("aria-current", String(other === id));
  }

  #nudge(event: KeyboardEvent): void {
    const [arrow, spot] = [ARROWS[event.key], this.#counter.state().story?.placed[this.#picked]];
    if (!arrow || !spot || this.#drag || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const stage = currentStage();
    const { x, y } = standingOf(this.#picked, spot, stage);
    this.#place(spotAt(this.#picked, { x: x + arrow.x, y: y + arrow.y }, stage));
  }

  #place(at: Spot): void {
    const { give, announce, labels } = this.#counter;
    give({ place: { thing: this.#picked, at } });
    announce(labels.arranging.at(Math.round((100 * at.x) / FLOOR.width), Math.round((100 * at.y) / FLOOR.depth)));
  }

  /** It goes back to the game, so that a second tap cannot put away another. */
  #putAway(): void {
    this.#counter.give({ place: { thing: this.#picked, at: null } });
    this.#counter.close();
  }
}
