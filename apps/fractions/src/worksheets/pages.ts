// Pages are cut here and not by the browser, so that the preview is what the printer gets.
import { html } from "@core/shell/dom";
import type { Section } from "./blocks.ts";
import { paginate } from "./paginate.ts";

/** Questions shrink by this much if it saves a page, which is one for every pupil. Longer jobs are not measured again. */
const SMALLER_SIZES = [0.95, 0.9];
const MOST_TO_SHRINK = 24;

interface Cut {
  readonly size: number;
  readonly parts: readonly { readonly footer: string; readonly bodies: readonly HTMLElement[][] }[];
  readonly count: number;
}

/**
 * Fills `desk`, which must be on screen, with the sections' pages, and returns how many there are. Printed on both
 * sides, a section is given an even number, so that no sheet has the key or another version on its back.
 */
export function layOutPages(desk: HTMLElement, sections: readonly Section[], isTwoSided: boolean): number {
  const trial = html("div", "ws-body");
  for (const { blocks } of sections) trial.append(...blocks);
  desk.replaceChildren(html("div", "ws-page ws-trial", trial));
  const cutAt = (size: number): Cut => {
    desk.style.setProperty("--size", String(size));
    const { height } = trial.getBoundingClientRect();
    const parts = sections.map(({ footer, blocks }) => ({ footer, bodies: bodiesOf(blocks, height) }));
    return { size, parts, count: parts.reduce((sum, { bodies }) => sum + bodies.length, 0) };
  };
  const full = cutAt(1);
  const { size, parts } = (full.count > MOST_TO_SHRINK ? [] : SMALLER_SIZES)
    .map(cutAt)
    .reduce((best, cut) => (cut.count < best.count ? cut : best), full);
  desk.style.setProperty("--size", String(size));
  const pages = parts.flatMap(({ footer, bodies }, at) => [
    ...bodies.map((body, index) => page(body, footer, `Página ${index + 1} de ${bodies.length}`)),
    ...(isTwoSided && bodies.length % 2 === 1 && at < parts.length - 1 ? [page([], "", "Verso em branco")] : []),
  ]);
  desk.replaceChildren(...pages);
  return pages.length;
}

function bodiesOf(blocks: readonly HTMLElement[], pageHeight: number): HTMLElement[][] {
  const measured = blocks.map((element) => ({
    element,
    height: element.getBoundingClientRect().height,
    heads: Number(element.dataset.heads ?? 0),
  }));
  return paginate(measured, pageHeight).map((body) => body.map(({ element }) => element));
}

function page(blocks: readonly HTMLElement[], name: string, place: string): HTMLElement {
  const continued = blocks[0]?.dataset.continues;
  const top = html("p", "ws-margin", continued ? `${continued} (continuação)` : "");
  const foot = html("p", "ws-margin ws-foot", html("span", "", name), html("span", "", place));
  return html("div", "ws-frame", html("div", "ws-page", top, html("div", "ws-body", ...blocks), foot));
}
