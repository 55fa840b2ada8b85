import { byId } from "@core/shell/dom";
import { hideNotice, showNotice } from "@core/shell/notice";
import { onTap } from "@core/shell/touch";
import type { Journal } from "./journal.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { showInAddress } from "./lessons/lessons.ts";
import { fillOffer } from "./panels/offer.ts";
import type { Game } from "./play.ts";
import { gamesOfLesson, lessonOf, type SavedGame } from "./saved-games.ts";

/** A class may come to the computers once a week, and miss a week. An older game is offered only to whoever asks. */
const OFFERED_MS = 15 * 24 * 60 * 60 * 1000;
const OVERTAKEN = "O jogo que estava aqui continuou em outra aba.";

export interface Resuming {
  /** Offers the lesson's unfinished games, over a new one. The game's own address offers every one that has no name. */
  offerRecent(): void;
  offerAll(): void;
  /** Brings the list up to date, if it is showing. */
  refresh(): void;
}

/** Machines are shared, so a saved game is only ever offered, and starting afresh leaves it for its owner. */
export function bindResuming(game: Game, journal: Journal): Resuming {
  let listOffered = (): readonly SavedGame[] => [];

  function offer(list: () => readonly SavedGame[]): void {
    listOffered = list;
    const games = list();
    game.setChoosing(games.length > 0);
    if (games.length > 0) fillOffer(games, journal.entries, resume);
  }

  function resume(id: number): void {
    const saved = journal.unfinished.find((other) => other.id === id);
    if (!saved) {
      offer(listOffered);
      return;
    }
    hideNotice(OVERTAKEN);
    game.begin(lessonOf(saved), saved);
    void showInAddress(game.lesson());
  }

  const offerRecent = (): void => offer(() => recent(journal.unfinished, game.lesson()));
  const refresh = (): void => {
    if (game.isChoosing()) offer(listOffered);
  };
  const startAfresh = (): void => {
    hideNotice(OVERTAKEN);
    game.begin(game.lesson());
  };
  for (const id of ["afresh", "start-over"]) onTap(byId(id), startAfresh);
  journal.watch(() => {
    refresh();
    if (!journal.isOvertaken()) return;
    game.begin(game.lesson());
    offerRecent();
    showNotice(OVERTAKEN);
  });
  return {
    offerRecent,
    refresh,
    offerAll(): void {
      game.begin(game.lesson());
      offer(() => journal.unfinished);
    },
  };
}

function recent(games: readonly SavedGame[], lesson: Lesson | undefined): SavedGame[] {
  const fitting = lesson ? gamesOfLesson(games, lesson) : games.filter(({ child }) => !child);
  return fitting.filter(({ playedAt }) => Date.now() - playedAt < OFFERED_MS);
}
