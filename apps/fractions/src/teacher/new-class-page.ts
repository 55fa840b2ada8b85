import { YEARS, type Year } from "@core/fractions";
import { html } from "@core/shell/dom";
import { randomSeed } from "@core/shell/seed";
import { button } from "@core/shell/widgets";
import { heading, labelled, segments, sheet, textInput } from "../classroom/widgets.ts";
import { MAX_CLASS_NAME_LENGTH } from "../gradebook/gradebook.ts";
import { freeId, withNewClass } from "../gradebook/library.ts";
import { gradebook } from "../gradebook/store.ts";
import { boardButton } from "../teaching-aids.ts";
import { openBackupButton } from "./backup-buttons.ts";
import { namesBox } from "./names-box.ts";
import { addressOf, type Frame, type Page } from "./page.ts";

const HOW = [
  "Cole os nomes da turma",
  "Escolha uma aula e mostre o link ou o QR",
  "Veja quem precisa de ajuda, e em quê",
];

export function yearChoice(current: Year, choose: (year: Year) => void): HTMLElement {
  return html(
    "div",
    "years",
    segments("Ano escolar", YEARS, current, choose, (year) => `${year}º`),
  );
}

export function newClassPage(frame: Frame): Page {
  const isFirst = gradebook().classes.length === 0;
  let year: Year = 5;
  const name = textInput("", () => undefined, { maxLength: MAX_CLASS_NAME_LENGTH, placeholder: "5º ano B" });
  const list = namesBox("Nomes dos alunos, um em cada linha (se preferir, cada um escreve o seu ao jogar)", 6);
  function create(): void {
    const names = list.read();
    const id = freeId(gradebook(), randomSeed());
    if (names && frame.change((book) => withNewClass(book, { id, name: name.value, year, names })))
      frame.replace(addressOf(id));
  }
  const chooseYear = (chosen: Year): void => {
    year = chosen;
    name.placeholder = `${year}º ano B`;
  };
  const content = sheet(
    [
      heading(isFirst ? "Comece pela sua turma" : "Nova turma"),
      ...(isFirst ? [html("ol", "how", ...HOW.map((step) => html("li", "", step)))] : []),
      html("div", "row", yearChoice(year, chooseYear), labelled("Nome da turma", name, "grow")),
      list.element,
      html("p", "note", "Não há cadastro. Turmas e resultados ficam só neste navegador."),
      ...(isFirst ? [html("div", "row", boardButton(frame.tell))] : []),
    ],
    [...(isFirst ? [openBackupButton(frame)] : []), button("main", create, "CRIAR A TURMA")],
  );
  return { content, hasForm: true };
}
