import { html } from "@core/shell/dom";
import { heading, link, sheet } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { gradebook } from "../gradebook/store.ts";
import { boardButton } from "../teaching-aids.ts";
import { openBackupButton, saveBackupButton } from "./backup-buttons.ts";
import { card, cards, section } from "./cards.ts";
import { emblem } from "./emblems.ts";
import { addressOf, type Frame, type Page } from "./page.ts";

export function classesPage(frame: Frame): Page {
  const classes = gradebook().classes.map(({ id, name, year, pupils, lessons }) => {
    const sizes = [`${year}º ano`, counted(pupils.length, "aluno"), counted(lessons.length, "aula")];
    return card(addressOf(id), emblem("class"), name, sizes.join(" · "));
  });
  const projector = section(
    "Para explicar no projetor",
    html(
      "p",
      "note",
      "Barras, pizzas e uma reta numérica, que você divide, pinta e arrasta para comparar duas frações.",
    ),
    html("div", "row", boardButton(frame.tell)),
  );
  const backup = section(
    "Cópia de segurança",
    html(
      "p",
      "note",
      "Tudo fica só neste navegador, e some se os dados dele forem limpos. Um arquivo guarda as turmas, as aulas e os resultados, e leva tudo para outro aparelho.",
    ),
    html("div", "row", saveBackupButton(), openBackupButton(frame)),
  );
  return {
    content: sheet(
      [heading("Suas turmas"), cards(classes), projector, backup],
      [link("main", addressOf("nova-turma"), "+ NOVA TURMA")],
    ),
  };
}
