import { CURRICULUM, type Question, type Year } from "@core/fractions";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { Editor } from "../classroom/editor.ts";
import type { ClassroomFrame } from "../classroom/frame.ts";
import { PracticeForm } from "../classroom/practice-form.ts";
import { heading, labelled, link, segments, sheet, textInput } from "../classroom/widgets.ts";
import { diagnosticOf } from "../gradebook/change.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { type AnyLesson, type LessonSettings, MAX_TITLE_LENGTH } from "../lessons/lesson.ts";
import { NEWEST_RULES, type Plan, planOf } from "../lessons/plan.ts";
import { questionsOf, skillsOfYear } from "../lessons/recipes.ts";
import { worksheetsButton } from "../teaching-aids.ts";
import { addLesson, tryOut } from "./adding.ts";
import { card, cards } from "./cards.ts";
import { emblem } from "./emblems.ts";
import { IslandsForm } from "./islands-form.ts";
import { yearChoice } from "./new-class-page.ts";
import { addressOf, type Frame, type Page } from "./page.ts";

const KINDS = [
  [
    "diagnostic",
    "diagnostico",
    "Diagnóstico",
    "As mesmas perguntas para todos, para saber de onde a turma parte. Depois, outra forma mostra o que mudou.",
  ],
  [
    "practice",
    "treino",
    "Treino",
    "Você escolhe os assuntos. Cada aluno recebe perguntas diferentes, que acompanham o seu nível.",
  ],
  [
    "islands",
    "ilhas",
    "Ilhas",
    "Fases do jogo de plataforma, em que a fração é o movimento. Cada tentativa entra nos resultados.",
  ],
  [
    "questions",
    "perguntas",
    "Minhas perguntas",
    "Escreva as suas, ou traga-as de uma planilha, do Kahoot ou do Moodle.",
  ],
] as const;

export function newLessonPage(frame: Frame, schoolClass: SchoolClass, kind: string | undefined): Page {
  if (kind === "diagnostico") return diagnosticPage(frame, schoolClass);
  if (kind === "treino") return practicePage(frame, schoolClass);
  if (kind === "ilhas") return islandsPage(frame, schoolClass);
  if (kind === "perguntas") return { content: editorFor(frame, schoolClass).render(), hasForm: true };
  const choices = KINDS.map(([sign, step, name, words]) =>
    card(addressOf(schoolClass.id, "aulas", "nova", step), emblem(sign), name, words),
  );
  const title = schoolClass.lessons.length > 0 ? "Nova aula" : "Escolha a primeira aula";
  return { content: sheet([heading(title), cards(choices, "kinds")], []) };
}

function footer(frame: Frame, schoolClass: SchoolClass, plan: () => Plan | undefined): HTMLElement[] {
  function create(): void {
    const chosen = plan();
    if (chosen) addLesson(frame, schoolClass, chosen);
  }
  return [link("plain", addressOf(schoolClass.id, "aulas", "nova"), "Voltar"), button("main", create, "CRIAR A AULA")];
}

function diagnosticPage(frame: Frame, schoolClass: SchoolClass): Page {
  const latest = schoolClass.lessons.map(diagnosticOf).find(Boolean);
  let year = (latest?.year ?? schoolClass.year) as Year;
  let form: "A" | "B" = latest?.form === "A" ? "B" : "A";
  const plan = (): Plan => ({
    title: `Diagnóstico do ${year}º ano, forma ${form}`,
    lives: null,
    rules: NEWEST_RULES,
    recipe: { kind: "diagnostic", year, form },
  });
  const contents = html("div", "column");
  function describe(chosen: Year): void {
    year = chosen;
    const lesson = { title: plan().title, questions: questionsOf({ kind: "diagnostic", year, form }, NEWEST_RULES) };
    const { length } = lesson.questions;
    const skills = skillsOfYear(year).map((skill) => html("span", "", CURRICULUM[skill].name));
    const each = skills.length > 1 ? `, ${length / skills.length} de cada assunto` : "";
    contents.replaceChildren(
      html("p", "", `São ${length} perguntas${each}:`),
      html("p", "facts", ...skills),
      html("div", "row", worksheetsButton("Ver as perguntas", lesson, frame.tell)),
    );
  }
  describe(year);
  const chooseForm = (chosen: typeof form): void => {
    form = chosen;
    describe(year);
  };
  const forms = segments<typeof form>("Forma", ["A", "B"], form, chooseForm, (one) =>
    one === "A" ? "A, antes" : "B, depois",
  );
  const content = sheet(
    [
      heading("Diagnóstico"),
      html("div", "row", yearChoice(year, describe), forms),
      contents,
      html(
        "p",
        "note",
        "As duas formas têm perguntas do mesmo tipo e do mesmo nível, com outros números. Use a A antes de ensinar e a B depois, e os resultados aparecem lado a lado. Só vale a primeira tentativa de cada pergunta.",
      ),
    ],
    footer(frame, schoolClass, plan),
  );
  return { content, hasForm: true };
}

function practicePage(frame: Frame, schoolClass: SchoolClass): Page {
  const title = textInput("", () => undefined, { maxLength: MAX_TITLE_LENGTH });
  const form: PracticeForm = new PracticeForm(
    () => {
      title.placeholder = form.lesson().title || "Treino";
    },
    { year: schoolClass.year, count: 20 },
  );
  const plan = (): Plan => planOf({ ...form.lesson(), title: title.value.trim() || form.lesson().title });
  const content = sheet(
    [
      heading("Treino"),
      html("p", "note", "Marque os assuntos. Sem nenhum marcado, entram todos os do ano."),
      ...form.render(),
      labelled("Nome da aula", title),
    ],
    footer(frame, schoolClass, plan),
  );
  return { content, hasForm: true };
}

function islandsPage(frame: Frame, schoolClass: SchoolClass): Page {
  const title = textInput("", () => undefined, { maxLength: MAX_TITLE_LENGTH });
  const form: IslandsForm = new IslandsForm(() => {
    title.placeholder = form.title;
  });
  function plan(): Plan | undefined {
    const islands = form.levels.map(({ id }) => id);
    frame.tell(islands.length > 0 ? "" : "Marque ao menos uma fase.");
    return islands.length > 0
      ? { title: title.value.trim() || form.title, lives: null, rules: NEWEST_RULES, islands }
      : undefined;
  }
  const content = sheet(
    [
      heading("Ilhas"),
      html(
        "p",
        "note",
        "Marque as fases. Cada uma leva alguns minutos, e a primeira de cada ilha ensina a jogar nela.",
      ),
      form.element,
      labelled("Nome da aula", title),
    ],
    [form.status, ...footer(frame, schoolClass, plan)],
  );
  return { content, hasForm: true };
}

/** There is one editor, since it watches the draft for as long as the page lives. It serves the class last named. */
let editing: { readonly editor: Editor; schoolClass: SchoolClass } | undefined;

function editorFor(frame: Frame, schoolClass: SchoolClass): Editor {
  const share = (lesson: AnyLesson): void => addLesson(frame, editing?.schoolClass ?? schoolClass, planOf(lesson));
  const editorFrame: ClassroomFrame = {
    lesson: () => undefined,
    tell: frame.tell,
    share,
    start: (lesson) => lesson && tryOut(lesson),
  };
  editing = { editor: editing?.editor ?? new Editor(editorFrame, true), schoolClass };
  return editing.editor;
}

/** A lesson that has been sent never changes, so editing it makes another. */
export function editCopy(
  frame: Frame,
  schoolClass: SchoolClass,
  lesson: LessonSettings,
  questions: readonly Question[],
): void {
  editorFor(frame, schoolClass).load(lesson, questions);
  location.assign(addressOf(schoolClass.id, "aulas", "nova", "perguntas"));
}
