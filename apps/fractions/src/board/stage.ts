// The figures, and what a mouse, a finger or the keyboard does to them.
import { html, svg } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { boardIcon, type Host, SIDE_NAMES } from "./controls.ts";
import { drawFigure, stripes } from "./drawing.ts";
import { amountAt, cornerOf, isOnFigure, type Layout, layOut, type Point } from "./layout.ts";
import {
  type Board,
  type Figure,
  filled,
  isGathered,
  isStacked,
  painted,
  type Side,
  wholesOf,
  withDenominator,
  withNumerator,
} from "./model.ts";
import { inWords } from "./sentence.ts";

/** In CSS pixels: a shorter move is a tap, and a stroke is followed in steps of this length, so that it skips no piece. */
const SLOP = 6;
const STROKE_STEP = 2;

const KEYS: Record<string, (board: Board, side: Side, figure: Figure) => Board | undefined> = {
  ArrowRight: (board, side, { shaded }) => withNumerator(board, side, shaded.length + 1),
  ArrowLeft: (board, side, { shaded }) => withNumerator(board, side, shaded.length - 1),
  ArrowUp: (board, side, { parts }) => withDenominator(board, side, parts + 1),
  ArrowDown: (board, side, { parts }) => withDenominator(board, side, parts - 1),
  Home: (board, side) => filled(board, side, 0),
  End: (board, side, { parts }) => filled(board, side, parts * wholesOf(board)),
};

interface Gesture {
  move(point: Point): void;
  /** It is not `completed` if the browser took the pointer away. */
  end(completed: boolean): void;
}

export class Stage {
  readonly element = html("div", "bd-stage");
  readonly #host: Host;
  readonly #surfaces: readonly [HTMLElement, HTMLElement];
  readonly #boxes: readonly [HTMLElement, HTMLElement];
  readonly #grip: HTMLElement;
  #board: Board;
  #layout: Layout;
  /** One gesture at a time, since each builds on the board that it started from. */
  #isBusy = false;
  #wasDragged = false;

  constructor(host: Host, board: Board, signal: AbortSignal) {
    this.#host = host;
    this.#board = board;
    this.#layout = layOut(board, { width: 0, height: 0 });
    this.#grip = button("bd-grip", undefined, boardIcon("move"));
    this.#grip.addEventListener("click", (event) => this.#pressGrip(event));
    this.#onDrag(this.#grip, (from) => this.#carry(from));
    this.#surfaces = [this.#surface(0), this.#surface(1)];
    this.#boxes = [
      html("div", "bd-figure bd-side-0", this.#surfaces[0]),
      html("div", "bd-figure bd-side-1", this.#surfaces[1], this.#grip),
    ];
    this.element.append(...this.#boxes);
    host.follow((shown) => this.#draw(shown));
    const observer = new ResizeObserver(() => this.#draw(this.#board));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  #draw(board: Board): void {
    // Figures glide only onto or off each other. Any other change redraws them where they are to be.
    if (isStacked(board) !== isStacked(this.#board)) this.element.classList.add("bd-gliding");
    else if (!this.#isBusy) this.element.classList.remove("bd-gliding");
    this.#board = board;
    this.#layout = layOut(board, { width: this.element.clientWidth, height: this.element.clientHeight });
    const { frame, grip } = this.#layout;
    this.element.classList.toggle("bd-stacked", isStacked(board));
    this.element.dataset.shape = board.shape;
    this.#boxes[1].hidden = !board.isComparing;
    this.#grip.style.width = this.#grip.style.height = `${grip}px`;
    this.#grip.title = isStacked(board) ? "Arraste para separar" : "Arraste sobre a outra figura";
    named(this.#grip, this.#grip.title);
    for (const side of [0, 1] as const) {
      const [surface, figure] = [this.#surfaces[side], board.figures[side]];
      const size = { width: Math.max(0, frame.width), height: Math.max(0, frame.height), "aria-hidden": "true" };
      const shapes = frame.height > 0 ? drawFigure(board, side, frame) : [];
      surface.replaceChildren(svg("svg", size, side === 1 ? stripes(frame) : "", ...shapes));
      surface.setAttribute("aria-valuemax", String(figure.parts * wholesOf(board)));
      surface.setAttribute("aria-valuenow", String(figure.shaded.length));
      surface.setAttribute("aria-valuetext", inWords(figure));
      this.#place(side, cornerOf(this.#layout, board, side));
    }
  }

  #place(side: Side, { x, y }: Point): void {
    this.#boxes[side].style.translate = `${x}px ${y}px`;
  }

  #surface(side: Side): HTMLElement {
    const surface = Object.assign(named(html("div", "bd-surface"), SIDE_NAMES[side]), { tabIndex: 0 });
    surface.setAttribute("role", "slider");
    surface.addEventListener("keydown", (event) => {
      const change = KEYS[event.key];
      if (!change || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#host.apply((board) => change(board, side, board.figures[side]));
    });
    this.#onDrag(surface, (from) => this.#paint(side, from));
    return surface;
  }

  /** Points are measured from the stage's corner. */
  #onDrag(element: HTMLElement, begin: (from: Point) => Gesture | undefined): void {
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top } = this.element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    element.addEventListener("pointerdown", (down) => {
      if (this.#isBusy || down.button !== 0) return;
      // A numeral that is being typed counts first.
      element.focus({ preventScroll: true });
      const gesture = begin(pointOf(down));
      if (!gesture) return;
      this.#isBusy = true;
      element.setPointerCapture(down.pointerId);
      const listening = new AbortController();
      const listen = (event: PointerEvent): void => {
        if (event.pointerId !== down.pointerId) return;
        if (event.type === "pointermove") gesture.move(pointOf(event));
        else {
          listening.abort();
          gesture.end(event.type === "pointerup");
          this.#isBusy = false;
        }
      };
      for (const type of ["pointermove", "pointerup", "pointercancel", "lostpointercapture"] as const)
        element.addEventListener(type, listen, { signal: listening.signal });
    });
  }

  /** A stroke shades what it crosses, or clears it if it began on a shaded piece. A stretch from 0 follows the pointer. */
  #paint(side: Side, from: Point): Gesture | undefined {
    const { frame } = this.#layout;
    const corner = cornerOf(this.#layout, this.#board, side);
    const inBox = ({ x, y }: Point): Point => ({ x: x - corner.x, y: y - corner.y });
    if (!isOnFigure(frame, inBox(from))) return undefined;
    let [board, last] = [this.#board, from];
    const { parts, shaded } = board.figures[side];
    const partsAt = (point: Point): number => amountAt(frame, inBox(point)) * parts;
    const first = Math.floor(partsAt(from));
    const isShading = !shaded.includes(first);

    const stretch = (point: Point): void => {
      const isTap = last === from && Math.hypot(point.x - from.x, point.y - from.y) < SLOP;
      // A tap on a piece shades up to it, or clears it if it is the last.
      const tapped = first + 1 === shaded.length ? first : first + 1;
      board = filled(board, side, isTap && frame.shape !== "line" ? tapped : Math.round(partsAt(point)));
      if (!isTap) last = point;
    };
    const stroke = (point: Point): void => {
      const steps = Math.max(1, Math.ceil(Math.hypot(point.x - last.x, point.y - last.y) / STROKE_STEP));
      for (let step = 1; step <= steps; step++) {
        const at = { x: last.x + ((point.x - last.x) * step) / steps, y: last.y + ((point.y - last.y) * step) / steps };
        if (isOnFigure(frame, inBox(at))) board = painted(board, side, Math.floor(partsAt(at)), isShading);
      }
      last = point;
    };
    const move = (point: Point): void => {
      (isGathered(board) ? stretch : stroke)(point);
      this.#host.preview(board);
    };
    move(from);
    return { move, end: (completed): void => (completed ? this.#host.apply(() => board) : this.#host.preview()) };
  }

  /** Let go, the second figure settles on the first or in its own place, whichever is nearer. */
  #carry(from: Point): Gesture {
    const start = cornerOf(this.#layout, this.#board, 1);
    const box = this.#boxes[1];
    let at = start;
    this.#wasDragged = false;
    return {
      move: ({ x, y }): void => {
        this.#wasDragged ||= Math.hypot(x - from.x, y - from.y) >= SLOP;
        if (!this.#wasDragged) return;
        at = { x: start.x + x - from.x, y: start.y + y - from.y };
        box.classList.add("bd-carried");
        this.#place(1, at);
      },
      end: (completed): void => {
        box.classList.remove("bd-carried");
        if (!this.#wasDragged) return;
        const distanceTo = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
        const { apart, stacked } = this.#layout;
        const isOverlaid = distanceTo(stacked[1]) < distanceTo(apart[1]);
        this.element.classList.add("bd-gliding");
        this.#host.apply((board) => (completed ? { ...board, isOverlaid } : undefined));
      },
    };
  }

  /** The click that ends a drag is no press. */
  #pressGrip(event: MouseEvent): void {
    if (this.#wasDragged && event.detail > 0) return;
    this.#host.apply((board) => ({ ...board, isOverlaid: !board.isOverlaid }));
  }
}
