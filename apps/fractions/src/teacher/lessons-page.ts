import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { nameKey } from "../children/names.ts";
import { heading, link, sheet, textInput } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import type { KeptLesson, SchoolClass } from "../gradebook/gradebook.ts";
import { isFreePlay } from "../gradebook/library.ts";
import { pupilsFor } from "../gradebook/pupils.ts";
import { titleOf } from "../lessons/lesson.ts";
import { boardButton } from "../teaching-aids.ts";
import { card, cards } from "./cards.ts";
import { emblem } from "./emblems.ts";
import { addressOf, type Frame, lessonAddress, type Page } from "./page.ts";
import { day, kindOf, summaryOf } from "./words.ts";

/** With more lessons than this, the list can be searched. */
const FEW_LESSONS = 12;

export function lessonsPage(frame: Frame, schoolClass: SchoolClass): Page {
  const items = schoolClass.lessons.map((lesson) => lessonCard(schoolClass, lesson));
  const narrow = (typed: string): void => {
    for (const item of items) item.hidden = !nameKey(item.textContent ?? "").includes(nameKey(typed));
  };
  const search = named(textInput("", narrow, { placeholder: "Procurar uma aula" }), "Procurar uma aula");
  const content = sheet(
    [
      heading("Aulas"),
      ...(items.length > FEW_LESSONS ? [html("div", "field", search)] : []),
      cards(items),
      html("div", "row", boardButton(frame.tell)),
    ],
    [link("main", addressOf(schoolClass.id, "aulas", "nova"), "+ NOVA AULA")],
  );
  return { content };
}

function lessonCard(schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement {
  const { plan, results, createdAt } = lesson;
  const handedIn = new Set(results.map(([pupil]) => pupil));
  const expected = pupilsFor(schoolClass, lesson);
  const count = expected.filter(({ id }) => handedIn.has(id)).length;
  const meter = html("span", "meter");
  meter.style.setProperty("--share", `${(100 * count) / Math.max(1, expected.length)}%`);
  const address = lessonAddress(schoolClass, lesson, results.length > 0 ? "resultados" : "enviar");
  const lines = isFreePlay(lesson)
    ? [counted(results.length, "fase entregue", "fases entregues")]
    : [
        `${summaryOf(plan)} · ${day(createdAt)}`,
        results.length > 0 ? html("span", "", meter, `${count} de ${expected.length}`) : "Nenhuma entrega ainda",
      ];
  return card(address, emblem(kindOf(plan)), titleOf(plan), ...lines);
}
