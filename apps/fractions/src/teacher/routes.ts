import { heading, link, sheet } from "../classroom/widgets.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { gradebook } from "../gradebook/store.ts";
import { classesPage } from "./classes-page.ts";
import { collectPage } from "./collect-page.ts";
import { helpPage } from "./help-page.ts";
import { lessonPage } from "./lesson-page.ts";
import { lessonsPage } from "./lessons-page.ts";
import { newClassPage } from "./new-class-page.ts";
import { newLessonPage } from "./new-lesson-page.ts";
import { addressOf, type Frame, type Page } from "./page.ts";
import { pupilPages } from "./pupil-pages.ts";
import { pupilsPage } from "./pupils-page.ts";
import { resultsPage } from "./results-page.ts";

/** The page at an address such as #professor/CLASS/aulas/LESSON/enviar, given what comes after the first slash. */
export function pageAt(frame: Frame, [first, ...rest]: readonly string[]): Page {
  const { classes } = gradebook();
  if (first === "ajuda") return helpPage();
  if (first === "nova-turma" || (!first && classes.length === 0)) return newClassPage(frame);
  if (!first) return classesPage(frame);
  const schoolClass = classes.find(({ id }) => String(id) === first);
  const missing = [heading("Isto não está neste aparelho, ou foi apagado")];
  const back = link("main", schoolClass ? addressOf(schoolClass.id) : addressOf(), "Voltar");
  return (schoolClass && pageOfClass(frame, schoolClass, rest)) ?? { content: sheet(missing, [back]) };
}

function pageOfClass(frame: Frame, schoolClass: SchoolClass, [tab, item, step]: readonly string[]): Page | undefined {
  if (tab === "alunos") return pupilsPage(frame, schoolClass);
  if (tab === "receber") return collectPage(frame, schoolClass);
  if (tab === "resultados" && item === "fichas") return pupilPages(schoolClass, schoolClass.pupils);
  if (tab === "resultados" && item === "aluno") {
    const pupil = schoolClass.pupils.find(({ id }) => String(id) === step);
    return pupil && pupilPages(schoolClass, [pupil]);
  }
  if (tab === "resultados") return resultsPage(frame, schoolClass, item);
  if (item === "nova" || (!item && schoolClass.lessons.length === 0)) return newLessonPage(frame, schoolClass, step);
  if (!item) return lessonsPage(frame, schoolClass);
  const lesson = schoolClass.lessons.find(({ id }) => String(id) === item);
  return lesson && lessonPage(frame, schoolClass, lesson, step);
}
