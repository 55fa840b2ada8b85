import { html } from "@core/shell/dom";
import { homeAddress } from "@core/shell/home";
import { named } from "@core/shell/widgets";
import { link } from "../classroom/widgets.ts";
import { gradebook } from "../gradebook/store.ts";
import { icon } from "../panels/icon.ts";
import { addressOf } from "./page.ts";

const TABS = { aulas: "Aulas", receber: "Receber", resultados: "Resultados", alunos: "Alunos" };

export function navigation([first, tab = "aulas", lesson]: readonly string[]): HTMLElement {
  const schoolClass = gradebook().classes.find(({ id }) => String(id) === first);
  // A lesson has steps of its own, with the same names as the class's tabs.
  const isInLesson = tab === "aulas" && schoolClass?.lessons.some(({ id }) => String(id) === lesson);
  const shown = isInLesson ? { aulas: "‹ Todas as aulas" } : TABS;
  const tabs = schoolClass
    ? Object.entries(shown).map(([id, name]) =>
        current(link("tab", addressOf(schoolClass.id, id), name), id === tab && !isInLesson),
      )
    : [];
  const place = schoolClass
    ? [link("crumb", addressOf(), "Turmas"), html("h1", "", schoolClass.name)]
    : [html("h1", "", link("crumb", addressOf(), "Área do professor"))];
  const exits = [
    link("crumb", addressOf("ajuda"), "Ajuda"),
    named(link("close", homeAddress() ?? "#", icon("wrong")), "Sair da área do professor"),
  ];
  const bar = [html("div", "place", ...place), html("div", "tabs", ...tabs), html("div", "exits", ...exits)];
  return named(html("nav", "", ...bar), "Área do professor");
}

/** A row of links, of which one leads to the page that is showing. */
export function steps(links: readonly (readonly [address: string, label: string, isCurrent: boolean])[]): HTMLElement {
  const items = links.map(([address, label, isCurrent]) => current(link("", address, label), isCurrent));
  return html("div", "steps on-screen", ...items);
}

function current(element: HTMLElement, isCurrent: boolean): HTMLElement {
  element.setAttribute("aria-current", String(isCurrent));
  return element;
}
