// Pages are cut here and not by the browser, so that the preview is what the printer gets.
import { html } from "@core/shell/dom";
import type { Section } from "./blocks.ts";
import { paginate } from "./paginate.ts";

/**
 * Fills `desk`, which must be on screen, with the sections' pages, and returns how many there are. Printed on both
 * sides, a section is given an even number, so that no sheet has the key or another version on its back.
 */
export function layOutPages(desk: HTMLElement, sections: readonly Section[], isTwoSided: boolean): number {
  const trial = html("div", "ws-body");
  for (const { blocks } of sections) trial.append(...blocks);
  desk.replaceChildren(html("div", "ws-page ws-trial", trial));
  const { height } = trial.getBoundingClientRect();
  const cut = sections.map(({ footer, blocks }) => {
    const measured = blocks.map((element) => ({
      element,
      height: element.getBoundingClientRect().height,
      heads: Number(element.dataset.heads ?? 0),
    }));
    return { footer, bodies: paginate(measured, height).map((body) => body.map(({ element }) => element)) };
  });
  const pages = cut.flatMap(({ footer, bodies }, at) => [
    ...bodies.map((body, index) => page(body, footer, `Página ${index + 1} de ${bodies.length}`)),
    ...(isTwoSided && bodies.length % 2 === 1 && at < cut.length - 1 ? [page([], "", "Verso em branco")] : []),
  ]);
  desk.replaceChildren(...pages);
  return pages.length;
}

function page(blocks: readonly HTMLElement[], name: string, place: string): HTMLElement {
  const continued = blocks[0]?.dataset.continues;
  const top = html("p", "ws-margin", continued ? `${continued} (continuação)` : "");
  const foot = html("p", "ws-margin ws-foot", html("span", "", name), html("span", "", place));
  return html("div", "ws-frame", html("div", "ws-page", top, html("div", "ws-body", ...blocks), foot));
}
