// Where a teacher takes someone out of a live room, or lets her back in.
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { nameKey } from "../children/names.ts";
import { labelled } from "../classroom/widgets.ts";
import type { Attendee } from "../live/hosting/register.ts";

interface RemovalForm {
  readonly element: HTMLElement;
  /** `attendees` are in the order in which they came, and `removed` has tokens. */
  show(attendees: readonly Attendee[], removed: readonly string[]): void;
}

/** Folded away, since most lessons never need it. */
export function removalForm(setRemoved: (token: string, isRemoved: boolean) => void): RemovalForm {
  const who = html("select", "");
  const outside = html("div", "column");
  const remove = (): void => (who.value ? setRemoved(who.value, true) : who.focus());
  const element = html(
    "details",
    "removal",
    html("summary", "", "Tirar alguém da sala"),
    html(
      "div",
      "column",
      html("p", "note", "O aparelho para de mandar respostas com esse nome. As que já chegaram ficam nos resultados."),
      html("div", "row", labelled("Quem sai", who, "grow"), button("plain", remove, "Tirar da sala")),
      outside,
    ),
  );
  const outsider = (label: string, token: string): HTMLElement =>
    html(
      "div",
      "row stranger",
      html("span", "", `${label} está fora da sala.`),
      named(
        button("plain", () => setRemoved(token, false), "Deixar voltar"),
        `Deixar voltar: ${label}`,
      ),
    );
  let shown = "";
  return {
    element,
    show(attendees, removed): void {
      element.hidden = attendees.length === 0;
      const seats = attendees
        .map((attendee) => ({ token: attendee.token, label: labelOf(attendee, attendees) }))
        .sort((a, b) => a.label.localeCompare(b.label, "pt"));
      // Not at every answer, which would close the list under the teacher's finger.
      const key = JSON.stringify([seats, removed]);
      if (key === shown) return;
      shown = key;
      const chosen = who.value;
      who.replaceChildren(
        new Option("Escolha na lista…", ""),
        ...seats.flatMap(({ token, label }) =>
          removed.includes(token) ? [] : new Option(label, token, false, token === chosen),
        ),
      );
      outside.replaceChildren(
        ...seats.flatMap(({ token, label }) => (removed.includes(token) ? outsider(label, token) : [])),
      );
    },
  };
}

function labelOf(attendee: Attendee, all: readonly Attendee[]): string {
  const namesakes = all.filter(({ name }) => nameKey(name) === nameKey(attendee.name));
  return namesakes.length > 1
    ? `${attendee.name} (${namesakes.indexOf(attendee) + 1}º aparelho a entrar)`
    : attendee.name;
}
