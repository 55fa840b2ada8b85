// The class list, and the class's own name and year.
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { MAX_NAME_LENGTH, nameKey } from "../children/names.ts";
import { heading, labelled, sheet, textInput } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { MAX_CLASS_NAME_LENGTH, type Pupil, type SchoolClass, withClass } from "../gradebook/gradebook.ts";
import { className } from "../gradebook/library.ts";
import {
  byName,
  findPupil,
  strangersIn,
  withNames,
  withoutAlias,
  withoutPupil,
  withPupilRenamed,
} from "../gradebook/pupils.ts";
import { gradebook, watchGradebook } from "../gradebook/store.ts";
import { icon } from "../panels/icon.ts";
import { section } from "./cards.ts";
import { namesBox } from "./names-box.ts";
import { yearChoice } from "./new-class-page.ts";
import { addressOf, type Frame, type Page } from "./page.ts";
import { strangerQuestions } from "./roll-call.ts";

export function pupilsPage(frame: Frame, schoolClass: SchoolClass): Page {
  const { id } = schoolClass;
  const change = (edit: (latest: SchoolClass) => SchoolClass): boolean =>
    frame.change((book) => withClass(book, id, edit));
  const list = html("div", "column");
  const aliases = html("div", "contents");
  const current = (): SchoolClass => gradebook().classes.find((other) => other.id === id) ?? schoolClass;
  const drawAliases = (latest: SchoolClass): void => aliases.replaceChildren(...aliasSection(frame, latest));
  let shown = "";
  // Not at every change, or renaming one pupil would take the focus from the next.
  function drawList(): void {
    const latest = current();
    drawAliases(latest);
    const members = String(latest.pupils.map((pupil) => [pupil.id, pupil.isListed]));
    if (members === shown && list.hasChildNodes()) return;
    shown = members;
    const pupils = byName(latest.pupils.filter((pupil) => !strangersIn(latest).includes(pupil)));
    const note =
      pupils.length > 0
        ? `${counted(pupils.length, "aluno")}. Para corrigir um nome, escreva por cima.`
        : "Sem lista, a turma é formada por quem entrega.";
    list.replaceChildren(
      ...strangerQuestions(frame, latest),
      html("p", "note", note),
      html("div", "class-list", ...pupils.map((pupil) => pupilField(frame, latest, pupil))),
    );
  }
  drawList();

  const added = namesBox("Nomes, um em cada linha", 3);
  function add(): void {
    const names = added.read();
    const before = current();
    if (!names?.length || !change((latest) => withNames(latest, names))) return;
    frame.redraw();
    frame.tell(additionNote(before, names));
  }
  const name = textInput(schoolClass.name, () => undefined, { maxLength: MAX_CLASS_NAME_LENGTH });
  name.addEventListener("change", () => change((latest) => ({ ...latest, name: className(name.value, latest.year) })));
  function remove(): void {
    if (!confirm(`Apagar a turma ${name.value}, com todas as aulas e os resultados?`)) return;
    frame.remove(schoolClass, "Turma apagada.", ({ classes }) => ({
      classes: classes.filter((other) => other.id !== id),
    }));
    frame.replace(addressOf());
  }
  const content = sheet(
    [
      heading("Alunos"),
      list,
      section("Acrescentar alunos", added.element, html("div", "row", button("plain", add, "Acrescentar"))),
      aliases,
      section(
        "A turma",
        html(
          "div",
          "row",
          yearChoice(schoolClass.year, (year) => change((latest) => ({ ...latest, year }))),
          labelled("Nome da turma", name, "grow"),
          button("plain", remove, "Apagar a turma"),
        ),
      ),
    ],
    [],
  );
  return { content, hasForm: true, leave: watchGradebook(drawList) };
}

/** A new child may have the name of one who is there, and would be taken for her. */
function additionNote(before: SchoolClass, names: readonly string[]): string {
  const known = names.flatMap((name) => {
    const pupil = findPupil(before, name);
    if (!pupil?.isListed) return [];
    return nameKey(pupil.name) === nameKey(name) ? name : `${name} (como ${pupil.name})`;
  });
  const added = `${counted(names.length - known.length, "nome novo", "nomes novos")}.`;
  return known.length > 0
    ? `${added} A turma já tinha ${known.join(", ")}. Se for outra criança, acrescente o sobrenome.`
    : `${added} Os links que você já enviou continuam valendo: quem não estiver neles escreve o nome.`;
}

function aliasSection(frame: Frame, schoolClass: SchoolClass): HTMLElement[] {
  const lines = byName(schoolClass.pupils).flatMap(({ id, name, aliases }) =>
    aliases.map((alias) => {
      const forget = (): void =>
        frame.remove(schoolClass, `“${alias}” não conta mais como ${name}.`, (book) =>
          withClass(book, schoolClass.id, (latest) => withoutAlias(latest, id, alias)),
        );
      const control = named(button("plain", forget, "Esquecer"), `Esquecer “${alias}”`);
      return html("div", "row stranger", html("span", "", `“${alias}” conta como ${name}.`), control);
    }),
  );
  return lines.length > 0 ? [section("Apelidos e nomes antigos", ...lines)] : [];
}

function pupilField(frame: Frame, schoolClass: SchoolClass, pupil: Pupil): HTMLElement {
  let { name } = pupil;
  const input = named(
    textInput(name, () => undefined, { maxLength: MAX_NAME_LENGTH }),
    `Nome de ${name}`,
  );
  input.addEventListener("change", () => {
    const rename = (latest: SchoolClass): SchoolClass => withPupilRenamed(latest, pupil.id, input.value);
    if (frame.change((book) => withClass(book, schoolClass.id, rename))) name = input.value;
    else input.value = name;
  });
  function remove(): void {
    const hasResults = schoolClass.lessons.some(({ results }) => results.some(([id]) => id === pupil.id));
    if (hasResults && !confirm(`Tirar ${name} da turma, e apagar os seus resultados?`)) return;
    frame.remove(schoolClass, `${name} saiu da turma.`, (book) =>
      withClass(book, schoolClass.id, (latest) => withoutPupil(latest, pupil.id)),
    );
  }
  return html(
    "div",
    "",
    html("span", "field", input),
    named(button("close", remove, icon("wrong")), `Tirar ${name} da turma`),
  );
}
