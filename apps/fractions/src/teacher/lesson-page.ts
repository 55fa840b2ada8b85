// One lesson, in three steps: sending it, collecting it, and its results.
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { waysToShare } from "../classroom/share-page.ts";
import { heading, link, sheet, tick } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { type KeptLesson, type SchoolClass, withClass } from "../gradebook/gradebook.ts";
import { handoutOf, isFreePlay } from "../gradebook/library.ts";
import { pupilsFor } from "../gradebook/pupils.ts";
import { lessonSheets } from "../gradebook/sheets.ts";
import { gradebook } from "../gradebook/store.ts";
import { titleOf } from "../lessons/lesson.ts";
import { lessonOfPlan } from "../lessons/plan.ts";
import { worksheetsButton } from "../teaching-aids.ts";
import { printableIslands } from "../worksheets/of-islands.ts";
import { addLesson, tryOut } from "./adding.ts";
import { section } from "./cards.ts";
import { Collector } from "./collector.ts";
import { lessonResults } from "./lesson-results.ts";
import { LIVE_STEP, liveInvitation, livePage } from "./live-page.ts";
import { steps } from "./navigation.ts";
import { editCopy } from "./new-lesson-page.ts";
import { addressOf, type Frame, lessonAddress, type Page } from "./page.ts";
import { workbookButton } from "./workbook-button.ts";

const STEPS = { enviar: "1. Enviar", receber: "2. Receber", resultados: "3. Resultados" };

export function lessonPage(frame: Frame, schoolClass: SchoolClass, lesson: KeptLesson, step = "enviar"): Page {
  if (step === LIVE_STEP && !isFreePlay(lesson)) return livePage(frame, schoolClass, lesson);
  const at = (other: keyof typeof STEPS): string => lessonAddress(schoolClass, lesson, other);
  const title = titleOf(lesson.plan);
  const links = Object.entries(STEPS).map(
    ([id, name]) => [lessonAddress(schoolClass, lesson, id), name, id === step] as const,
  );
  const top = html("div", "lesson-top", heading(title), ...(isFreePlay(lesson) ? [] : [steps(links)]));
  if (step === "resultados" || isFreePlay(lesson)) {
    const footer = [
      ...(isFreePlay(lesson) ? [removeButton(frame, schoolClass, lesson)] : []),
      button("plain", () => print(), "Imprimir"),
      workbookButton(frame, `${schoolClass.name} ${title}`, () => lessonSheets(schoolClass, lesson)),
    ];
    return {
      content: sheet([top, ...lessonResults(frame, schoolClass, lesson)], lesson.results.length > 0 ? footer : []),
    };
  }
  if (step === "receber") {
    const collector = new Collector(frame, { classId: schoolClass.id, lessonId: lesson.id });
    const content = sheet([top, collector.element], [link("main", at("resultados"), "VER OS RESULTADOS")]);
    return { content, hasForm: true, leave: () => collector.stop() };
  }
  const content = sheet(
    [
      top,
      ...groupNote(schoolClass, lesson),
      sending(frame, schoolClass, lesson),
      otherUses(frame, schoolClass, lesson),
    ],
    [link("main", at("receber"), "RECEBER AS ENTREGAS")],
  );
  return { content, hasForm: true };
}

function groupNote(schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement[] {
  const names = pupilsFor(schoolClass, lesson).map(({ name }) => name);
  return lesson.pupils
    ? [html("p", "warning", `Esta aula é para ${names.join(", ")}. O link não diz quem está no grupo.`)]
    : [];
}

function sending(frame: Frame, schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement {
  const ways = html("div", "sending");
  function show(hasNames: boolean): void {
    const found = waysToShare(frame, handoutOf(schoolClass, lesson, hasNames), frame.ownText);
    const live = liveInvitation(frame, schoolClass, lesson, hasNames);
    ways.replaceChildren(
      live,
      ...(found.qr ? [found.qr] : []),
      html("div", "ways", ...found.ways, ...islandsOnPaper(frame, lesson)),
    );
  }
  show(true);
  const withNames = html(
    "label",
    "check",
    tick("checkbox", "names", true, show),
    "Enviar junto a lista de nomes, para cada aluno tocar no seu",
  );
  return html("div", "column", ways, ...(schoolClass.pupils.some(({ isListed }) => isListed) ? [withNames] : []));
}

function islandsOnPaper(frame: Frame, { plan }: KeptLesson): HTMLElement[] {
  const printable = "islands" in plan && printableIslands(plan);
  if (!printable) return [];
  const note = html("p", "note", "Questões dos mesmos assuntos que estas fases.");
  return [
    html("section", "", html("h3", "", "Em papel"), note, worksheetsButton("Imprimir folhas", printable, frame.tell)),
  ];
}

function otherUses(frame: Frame, schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement {
  const { plan } = lesson;
  const copies = gradebook()
    .classes.filter(({ id }) => id !== schoolClass.id)
    .map((other) => button("plain", () => addLesson(frame, other, plan), `Usar também em ${other.name}`));
  const edit =
    "questions" in plan &&
    button("plain", () => editCopy(frame, schoolClass, plan, plan.questions), "Editar uma cópia");
  return section(
    "Mais",
    html(
      "div",
      "row",
      button("plain", () => tryOut(lessonOfPlan(plan)), "Experimentar"),
      ...(edit ? [edit] : []),
      ...copies,
      removeButton(frame, schoolClass, lesson),
    ),
  );
}

function removeButton(frame: Frame, schoolClass: SchoolClass, { id, plan, results }: KeptLesson): HTMLElement {
  function remove(): void {
    const question = `Apagar “${titleOf(plan)}”, com ${counted(results.length, "entrega")}? Os códigos desta aula deixam de valer.`;
    if (!confirm(question)) return;
    frame.remove(schoolClass, "Aula apagada.", (book) =>
      withClass(book, schoolClass.id, (latest) => ({
        ...latest,
        lessons: latest.lessons.filter((other) => other.id !== id),
      })),
    );
    frame.replace(addressOf(schoolClass.id, "aulas"));
  }
  return button("plain", remove, "Apagar a aula");
}
