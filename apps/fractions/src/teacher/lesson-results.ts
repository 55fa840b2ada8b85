import { html } from "@core/shell/dom";
import { counted } from "../counted.ts";
import { type HardQuestion, hardestIn } from "../gradebook/answers.ts";
import { evidenceIn, FEWEST_ANSWERS, isFixed } from "../gradebook/evidence.ts";
import type { KeptLesson, SchoolClass } from "../gradebook/gradebook.ts";
import { gridOf, withOverall } from "../gradebook/grid.ts";
import { isFreePlay } from "../gradebook/library.ts";
import { drawPicture } from "../pictures/picture.ts";
import { typeset } from "../typesetting.ts";
import { section } from "./cards.ts";
import { groupCards } from "./group-cards.ts";
import type { Frame } from "./page.ts";
import { rollCall, strangerQuestions } from "./roll-call.ts";
import { gridTable, key, share } from "./tables.ts";
import { repeatsNote, wrongNameForm } from "./wrong-name.ts";

export function lessonResults(frame: Frame, schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement[] {
  const roll = [
    ...strangerQuestions(frame, schoolClass),
    ...(isFreePlay(lesson) ? [] : [rollCall(schoolClass, lesson)]),
  ];
  if (lesson.results.length === 0)
    return [html("p", "note", "Os resultados aparecem aqui assim que chegar a primeira entrega."), ...roll];
  const played = schoolClass.pupils.filter(({ id }) => lesson.results.some(([pupil]) => pupil === id));
  const grid = gridOf(played, evidenceIn(schoolClass, [lesson]));
  const hardest = hardestIn(lesson).map(hardQuestion);
  const noneHard = html("p", "note", `Nenhuma pergunta com ${FEWEST_ANSWERS} respostas ou mais teve erros.`);
  const table = section("Acertos na primeira tentativa", gridTable(schoolClass, withOverall(grid)), key());
  const hard = section(
    isFixed(lesson) ? "As perguntas mais difíceis" : "Os tipos de pergunta mais difíceis",
    ...(hardest.length > 0 ? hardest : [noneHard]),
  );
  // A teacher's own wrong options name no misconception.
  const groups =
    "questions" in lesson.plan ? [] : [section("Grupos por dificuldade", ...groupCards(frame, schoolClass, grid))];
  return [
    ...roll,
    ...repeatsNote(schoolClass, lesson),
    html("div", "side-by-side", table, hard),
    ...groups,
    wrongNameForm(frame, schoolClass, lesson),
  ];
}

function hardQuestion({ question, number, tally, miss }: HardQuestion): HTMLElement {
  const { prompt, options, answer, figure } = question;
  const choice = (label: string, className: string, option: string, after = ""): HTMLElement =>
    html("span", "chips", label, html("span", `chip ${className}`, typeset(option)), after);
  const mistake = miss.option
    ? [choice("Erro mais comum:", "miss", miss.option, `(${counted(miss.times, "aluno")})`)]
    : [];
  const reason = miss.reason && (miss.option ? miss.reason : `${counted(miss.times, "vez", "vezes")}: ${miss.reason}`);
  return html(
    "div",
    "hard-question",
    share(tally, true),
    html(
      "div",
      "words",
      html("p", "", number ? `${number}. ` : "Por exemplo: ", typeset(prompt)),
      ...(figure ? [drawPicture(figure, "figure")] : []),
      html("p", "choices-made", choice("Certa:", "key", options[answer]), ...mistake),
      ...(reason ? [html("small", "", reason)] : []),
    ),
  );
}
