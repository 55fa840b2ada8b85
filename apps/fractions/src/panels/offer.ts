import { byId, html } from "@core/shell/dom";
import { onTap } from "@core/shell/touch";
import { titleOf } from "../lessons/lesson.ts";
import type { Entry } from "../reports.ts";
import { lessonOf, type SavedGame } from "../saved-games.ts";
import { dateAndTime, standing } from "../words.ts";

/** Lists unfinished games, each with enough for a child to tell her own. Its report may have her name. */
export function fillOffer(games: readonly SavedGame[], reports: readonly Entry[], choose: (id: number) => void): void {
  const buttons = games.map((game) => {
    const student = reports.find(({ id }) => id === game.id)?.student;
    const words = html(
      "span",
      "words",
      html("b", "", [student, titleOf(lessonOf(game))].filter(Boolean).join(" · ")),
      html("span", "", standing(game.state)),
      html("span", "", dateAndTime(game.playedAt)),
    );
    const button = html("button", "saved-game", words, html("span", "go", "CONTINUAR"));
    onTap(button, () => choose(game.id));
    return button;
  });
  byId("saved-games").replaceChildren(...buttons);
}
