import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { rollOf, type Standing } from "../gradebook/answers.ts";
import { type KeptLesson, type Pupil, type SchoolClass, withClass } from "../gradebook/gradebook.ts";
import { byName, strangersIn, withNames, withoutPupil, withPupilsJoined } from "../gradebook/pupils.ts";
import { section } from "./cards.ts";
import type { Frame } from "./page.ts";

/** Who has handed a lesson in, and by name who has not. */
export function rollCall(schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement {
  const roll = rollOf(schoolClass, lesson);
  const those = (wanted: Standing): Pupil[] =>
    roll.filter(({ standing }) => standing === wanted).map(({ pupil }) => pupil);
  const line = (standing: Standing, label: string): HTMLElement[] => {
    const chips = those(standing).map(({ name }) => html("span", "chip", name));
    return chips.length > 0
      ? [html("div", `chips roll ${standing}`, html("b", "", `${label} (${chips.length}):`), ...chips)]
      : [];
  };
  const title =
    roll.length > 0 ? `Entregaram tudo: ${those("finished").length} de ${roll.length}` : "Ninguém entregou ainda";
  return section(title, ...line("begun", "Pararam no meio"), ...line("missing", "Não entregaram"));
}

/** A name that is not on the list is never matched by a guess. She is asked, once for each. */
export function strangerQuestions(frame: Frame, schoolClass: SchoolClass): HTMLElement[] {
  const listed = byName(schoolClass.pupils.filter(({ isListed }) => isListed));
  const settle = (message: string, change: (latest: SchoolClass) => SchoolClass): void =>
    frame.remove(schoolClass, message, (book) => withClass(book, schoolClass.id, change));
  return strangersIn(schoolClass).map(({ id, name }) => {
    const options = [new Option("Escolha na lista…"), ...listed.map((pupil) => new Option(pupil.name))];
    const select = named(html("select", "", ...options), `Quem é ${name}?`);
    const join = (): void => {
      const pupil = listed[select.selectedIndex - 1];
      if (pupil)
        settle(`“${name}” agora conta como ${pupil.name}.`, (latest) => withPupilsJoined(latest, pupil.id, id));
      else select.focus();
    };
    return html(
      "div",
      "row warning stranger on-screen",
      html("span", "grow", `“${name}” entregou, mas não está na lista. Quem é?`),
      html("span", "field", select),
      button("plain", join, "É esta pessoa"),
      button("plain", () => settle(`${name} entrou na lista.`, (latest) => withNames(latest, [name])), "Pôr na lista"),
      button(
        "plain",
        () => settle(`As entregas de “${name}” foram descartadas.`, (latest) => withoutPupil(latest, id)),
        "Descartar",
      ),
    );
  });
}
