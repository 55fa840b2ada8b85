// The class list, and the class's own name and year.
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { MAX_NAME_LENGTH } from "../children/names.ts";
import { counted, heading, labelled, sheet, textInput } from "../classroom/widgets.ts";
import { MAX_CLASS_NAME_LENGTH, type Pupil, type SchoolClass, withClass } from "../gradebook/gradebook.ts";
import { className } from "../gradebook/library.ts";
import { byName, strangersIn, withNames, withoutPupil, withPupilRenamed } from "../gradebook/pupils.ts";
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
  let shown = "";
  // Not at every change, or renaming one pupil would take the focus from the next.
  function drawList(): void {
    const latest = gradebook().classes.find((other) => other.id === id) ?? schoolClass;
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
    if (!names?.length || !change((latest) => withNames(latest, names))) return;
    frame.redraw();
    frame.tell(
      "Lista atualizada. Os links que você já enviou continuam valendo: quem não estiver neles escreve o nome.",
    );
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
