// Where a teacher puts right a game that was played under another child's name.
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { labelled } from "../classroom/widgets.ts";
import { withGameGiven } from "../gradebook/corrections.ts";
import { grouped, inOrder, isFixed, tallyOf } from "../gradebook/evidence.ts";
import { type KeptLesson, type Pupil, type SchoolClass, withClass } from "../gradebook/gradebook.ts";
import { fromMarks } from "../gradebook/marks.ts";
import { byName } from "../gradebook/pupils.ts";
import { section } from "./cards.ts";
import type { Frame } from "./page.ts";
import { dayAndTime, outOf } from "./words.ts";

/** Of a fixed list only the first game counts, so a second under one name may be another child's, and count for nobody. */
export function repeatsNote({ pupils }: SchoolClass, lesson: KeptLesson): HTMLElement[] {
  const games = grouped(lesson.results, ([pupil]) => pupil);
  const names = byName(pupils.filter(({ id }) => (games.get(id)?.length ?? 0) > 1)).map(({ name }) => name);
  if (!isFixed(lesson) || names.length === 0) return [];
  const advice = html("span", "on-screen", " Se uma partida era de outra criança, corrija no fim desta página.");
  return [
    html(
      "p",
      "note",
      `Há mais de uma partida de ${names.join(", ")}. Vale a primeira resposta a cada pergunta.`,
      advice,
    ),
  ];
}

export function wrongNameForm(frame: Frame, schoolClass: SchoolClass, lesson: KeptLesson): HTMLElement {
  const pupils = byName(schoolClass.pupils);
  const byPupil = grouped(inOrder(lesson), ([pupil]) => pupil);
  const games = pupils.flatMap(({ id, name }) => (byPupil.get(id) ?? []).map((result) => ({ name, result })));
  const whichGame = select(
    games.map(({ name, result: [, startedAt, marks] }) =>
      [name, dayAndTime(startedAt), `acertou ${outOf(tallyOf(fromMarks(schoolClass.legend, marks)))}`].join(" · "),
    ),
  );
  const whose = select(pupils.map(({ name }) => name));
  function give(pupil?: Pupil): void {
    const game = games[whichGame.selectedIndex - 1];
    if (!game) {
      whichGame.focus();
      return;
    }
    const message = `A partida de ${game.name} ${pupil ? `agora é de ${pupil.name}` : "foi descartada"}.`;
    frame.remove(schoolClass, message, (book) =>
      withClass(book, schoolClass.id, (latest) => withGameGiven(latest, lesson.id, game.result, pupil?.id)),
    );
  }
  function pass(): void {
    const pupil = pupils[whose.selectedIndex - 1];
    if (pupil) give(pupil);
    else (whichGame.selectedIndex > 0 ? whose : whichGame).focus();
  }
  const form = section(
    "Alguém jogou com o nome errado?",
    html(
      "div",
      "row wrong-name",
      labelled("Partida", whichGame, "grow"),
      labelled("Quem jogou de verdade", whose, "grow"),
      button("plain", pass, "Passar a partida"),
      button("plain", () => give(), "Descartar a partida"),
    ),
  );
  form.classList.add("on-screen");
  return form;
}

function select(choices: readonly string[]): HTMLSelectElement {
  return html("select", "", ...["Escolha na lista…", ...choices].map((choice) => new Option(choice)));
}
