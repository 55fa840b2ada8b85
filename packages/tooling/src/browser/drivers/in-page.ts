// Runs inside the page, before the game. It does what only some drivers can do from outside.
import type { Point } from "../fingers.ts";
import { offScreen } from "../layout.ts";
import type { Appearance, Box } from "./appearance.ts";

/** The boxes that are meant to scroll. */
const SCROLLING = ".scroll, html";

/** Uncaught errors, and files that failed to load. */
export const errors: string[] = [];
addEventListener(
  "error",
  (event) => errors.push(event.message ?? `Failed to load ${(event.target as Element).outerHTML}`),
  true,
);
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));

// Portuguese has the longer words. A service worker would reload the page in its own time.
Object.defineProperties(navigator, { language: { value: "pt-BR" }, languages: { value: ["pt-BR"] } });
Reflect.deleteProperty(Navigator.prototype, "serviceWorker");

/** Waits for fonts and sizes, and skips to the end of every animation that has one. */
export async function finish(): Promise<void> {
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
}

/** The middle of the last button, link or label whose name has these words, brought into view. */
export function findButton(words: string): Point | null {
  const button = [...document.querySelectorAll("button, a, label")].findLast(
    (found) => isShown(found) && !found.closest("[inert]") && nameOf(found).includes(words),
  );
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function textOf(selector: string, words: string): string | null {
  const texts = [...document.querySelectorAll(selector)].filter(isShown).map(({ textContent }) => textContent);
  return texts.find((text) => text.includes(words)) ?? null;
}

export function appearance(): Appearance {
  const shown = [...document.body.querySelectorAll("*")].filter((node) => node instanceof HTMLElement && isShown(node));
  const parts = [
    ...shown.filter((node) => node.matches("[id], button, input, canvas, [role=dialog]")),
    ...[...document.querySelectorAll("li:first-child > svg")].filter(isShown),
  ];
  return {
    words: shown.map(ownText).filter(Boolean),
    boxes: parts.map((part) => [describe(part), boxOf(part)]),
    offScreen: offScreen(SCROLLING),
    colours: coloursOf(document.querySelector("#canvas")),
  };
}

function isShown(node: Element): boolean {
  const { width, height } = node.getBoundingClientRect();
  // What is only for a screen reader is one pixel square.
  return Math.min(width, height) > 1 && node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

function nameOf(node: Element): string {
  return node.getAttribute("aria-label") ?? node.textContent;
}

function describe(part: Element): string {
  return part.id ? `#${part.id}` : `${part.localName} "${nameOf(part)}"`;
}

function ownText({ childNodes }: Element): string {
  return [...childNodes]
    .map((child) => (child instanceof Text ? child.data : ""))
    .join("")
    .trim();
}

function boxOf(part: Element): Box {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return [Math.round(left), Math.round(top), Math.round(right), Math.round(bottom)];
}

/** The canvas, shrunk to a few cells: the red, green and blue of each. */
function coloursOf(canvas: HTMLCanvasElement | null): number[] {
  const cells = 6;
  if (!canvas || !isShown(canvas)) return [];
  const { width, height } = canvas;
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
  const sums: number[] = Array(cells * cells * 3).fill(0);
  // The cells are not all one size, and a browser may round the canvas's height the other way.
  const sizes: number[] = Array(cells * cells).fill(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = Math.floor((y * cells) / height) * cells + Math.floor((x * cells) / width);
      sizes[cell] = (sizes[cell] ?? 0) + 1;
      for (let channel = 0; channel < 3; channel++)
        sums[cell * 3 + channel] = (sums[cell * 3 + channel] ?? 0) + (pixels[(y * width + x) * 4 + channel] ?? 0);
    }
  }
  return sums.map((sum, index) => Math.round(sum / (sizes[Math.floor(index / 3)] || 1)));
}
