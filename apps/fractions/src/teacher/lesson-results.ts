import { html } from "@core/shell/dom";
import { counted } from "../classroom/widgets.ts";
import { type HardQuestion, hardestIn } from "../gradebook/answers.ts";
import { evidenceIn, FEWEST_ANSWERS, isFixed } from "../gradebook/evidence.ts";
import type { KeptLesson, SchoolClass } from "../gradebook/gradebook.ts";
import { gridOf } from "../gradebook/grid.ts";
import { isFreePlay } from "../gradebook/library.ts";
import { drawPicture } from "../pictures/picture.ts";
import { typeset } from "../typesetting.ts";
import { section } from "./cards.ts";
import { groupCards } from "./group-cards.ts";
import type { Frame } from "./page.ts";
import { rollCall, strangerQuestions } from "./roll-call.ts";
import { gridTable, key, share } from "./tables.ts";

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
  const counting = isFixed(lesson) ? " De quem jogou mais de uma vez, vale a primeira resposta a cada pergunta." : "";
  return [
    ...roll,
    section(
      "Acertos na primeira tentativa",
      gridTable(schoolClass, grid),
      key(),
      ...(counting ? [html("p", "note", counting)] : []),
    ),
    section(
      isFixed(lesson) ? "As perguntas mais difíceis" : "Os tipos de pergunta mais difíceis",
      ...(hardest.length > 0 ? hardest : [noneHard]),
    ),
    ...("questions" in lesson.plan ? [] : [section("Grupos por dificuldade", ...groupCards(frame, schoolClass, grid))]),
  ];
}

function hardQuestion({ question, number, tally, miss }: HardQuestion): HTMLElement {
  const { prompt, options, answer, figure } = question;
  const mistake = miss.option
    ? [
        `${miss.times === 1 ? "1 aluno marcou" : `${miss.times} alunos marcaram`} `,
        html("span", "chip miss", typeset(miss.option)),
      ]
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
      html("p", "chips", "Certa: ", html("span", "chip key", typeset(options[answer])), ...mistake),
      ...(reason ? [html("small", "", reason)] : []),
    ),
  );
}
