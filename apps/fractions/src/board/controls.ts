// The board's buttons. Each stays the same element for as long as the board is open, and follows it by `refresh`.
import { html, svg } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import type { Board } from "./model.ts";

const ICONS = {
  bar: "M2 7h20v10H2ZM8.7 7v10M15.3 7v10",
  pie: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v9l7.8 4.5M12 12l-7.8 4.5",
  line: "M2 12h20M2 7v10M22 7v10M8.7 9v6M15.3 9v6",
  ruler: "M2 4h20v8H2ZM12 4v8M2 18h20M2 16v4M12 16v4M22 16v4",
  two: "M3 4h18v6H3ZM3 14h18v6H3Z",
  overlay: "M2 5h15v9H2ZM7 10h15v9H7Z",
  common: "M3 4h18v6H3ZM3 14h18v6H3ZM9 2v20M15 2v20",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  reset: "M4 4v5h5M4.5 9A8.5 8.5 0 1 1 4 14",
  full: "M3 9V3h6M21 9V3h-6M3 15v6h6M21 15v6h-6",
  close: "m5 5 14 14M19 5 5 19",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  move: "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
};

export function boardIcon(name: keyof typeof ICONS): SVGElement {
  return svg("svg", { class: "bd-icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/** Undefined where it cannot be made. */
export type Change = (board: Board) => Board | undefined;

/** What the parts of the board can ask of the whole. */
export interface Host {
  /** Makes a change, as one step to undo. */
  apply(change: Change): void;
  /** Shows a board in mid-gesture, without keeping it. With none, shows the kept one again. */
  preview(board?: Board): void;
  /** Calls `refresh` with every board that is shown. */
  follow(refresh: (board: Board) => void): void;
  /** Says why something was refused. */
  tell(message: string): void;
}

/** It looks disabled while its change cannot be made, but keeps the focus, which a disabled button would lose. */
export function changeButton(
  host: Host,
  className: string,
  change: Change,
  ...content: (Node | string)[]
): HTMLElement {
  const element = button(className, () => host.apply(change), ...content);
  host.follow((board) => element.setAttribute("aria-disabled", String(!change(board))));
  return element;
}

export function pressedWhen(host: Host, element: HTMLElement, isPressed: (board: Board) => boolean): HTMLElement {
  host.follow((board) => element.setAttribute("aria-pressed", String(isPressed(board))));
  return element;
}

export function stepButton(host: Host, name: string, by: 1 | -1, change: Change): HTMLElement {
  return named(changeButton(host, "bd-step", change, boardIcon(by > 0 ? "plus" : "minus")), name);
}

export function group(className: string, name: string, ...content: Node[]): HTMLElement {
  const element = named(html("div", className, ...content), name);
  element.setAttribute("role", "group");
  return element;
}

export const SIDE_NAMES = ["Primeira fração", "Segunda fração"] as const;
