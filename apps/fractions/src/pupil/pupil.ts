// The child at the keyboard: her name over a lesson, her progress, and her hand-ins.
import { progressOf } from "@core/fractions";
import { byId, html } from "@core/shell/dom";
import { onTap } from "@core/shell/touch";
import { button } from "@core/shell/widgets";
import { badge } from "../children/badge.ts";
import { type Child, chooseChild, currentChild, removeChild, updateProgress } from "../children/children.ts";
import { askWhoPlays } from "../children/chooser.ts";
import { NO_LESSON, playOf } from "../hand-in/hand-in.ts";
import type { Journal, Played } from "../journal.ts";
import { titleOf } from "../lessons/lesson.ts";
import { forgetLevelsOf, type LevelEntry, levelEntries } from "../level-reports.ts";
import type { Game } from "../play.ts";
import { gamesOfLesson } from "../saved-games.ts";
import { showHandIn } from "./hand-in-page.ts";
import { roomNote, setPlaying } from "./in-room.ts";
import { NameTag } from "./name-tag.ts";
import { emptyOutboxOf, outboxOf, putInOutbox } from "./outbox.ts";

/** Levels that she played of her own accord are handed in together: the one whose report is open, and those before it, up to this many. */
const FREE_LEVELS_HANDED_IN = 12;

export class Pupil {
  readonly #game: Game;
  readonly #journal: Journal;
  readonly #tag = new NameTag(
    () => this.#ask(false),
    (child) => {
      chooseChild(child.name);
      this.#enter();
    },
  );
  readonly #handInAtEnd = html("button", "big hand-in-button", "ENTREGAR");
  readonly #handInInPause = html("button", "small", "Entregar");
  #asking = new AbortController();

  constructor(game: Game, journal: Journal) {
    this.#game = game;
    this.#journal = journal;
    game.onBegin = (): void => {
      this.#draw();
      // Her name may have been deleted, or put aside in another tab, and a game with none could not be handed in.
      if (!journal.child) this.welcome();
    };
    journal.onPlayed = (played): void => {
      keep(played);
      this.#handInInPause.hidden = !played.lesson.assignment;
    };
    byId("stage").append(this.#tag.inPlay);
    byId("toolbar").before(this.#tag.atRest);
    byId("restart").parentElement?.append(this.#handInAtEnd);
    byId("start-over").after(this.#handInInPause);
    for (const control of [this.#handInAtEnd, this.#handInInPause]) onTap(control, () => this.#handIn());
    byId("restart").parentElement?.before(roomNote());
    byId("resume").before(roomNote());
    addEventListener("hashchange", () => {
      this.#asking.abort();
      setPlaying(undefined);
    });
    this.#draw();
  }

  /** Call once the address's lesson has begun. A class's lesson always asks who is there, and then this returns true. */
  welcome(): boolean {
    const isAssigned = this.#game.lesson()?.assignment !== undefined;
    if (isAssigned) void this.#ask(true);
    return isAssigned;
  }

  /** For the classroom: who is playing, with the buttons that change that. */
  whoPlays(changed: () => void, canForget: boolean): HTMLElement {
    const child = currentChild();
    const change = (): Promise<void> => this.#ask(false).then(changed);
    if (!child) {
      const invitation = html("span", "note", "Com o seu nome, o treino lembra onde você parou.");
      return html("div", "who-plays on-screen", button("plain", change, "Dizer meu nome"), invitation);
    }
    const forget = (): void => {
      if (
        !confirm(
          `Apagar deste aparelho o nome, o progresso, as estrelas, os relatórios e as entregas de ${child.name}?`,
        )
      )
        return;
      this.#forget(child);
      changed();
    };
    return html(
      "div",
      "who-plays on-screen",
      html("span", "name", badge(child.name), child.name),
      button("plain", change, "Trocar de nome"),
      ...(canForget ? [button("plain", forget, "Apagar os meus dados")] : []),
    );
  }

  handInButton(seed: number): HTMLElement[] {
    const child = currentChild();
    const game = child && outboxOf(child.id).find(({ handIn }) => handIn.play.seed === seed);
    const free = levelEntries().filter((entry) => entry.child === child?.id && entry.lesson === NO_LESSON);
    const place = free.findIndex(({ play }) => play.seed === seed);
    if (child && place >= 0)
      return [button("plain", () => handInLevels(child, free.slice(place, place + FREE_LEVELS_HANDED_IN)), "Entregar")];
    return game ? [button("plain", () => showHandIn(child, game.handIn.lesson), "Entregar")] : [];
  }

  async #ask(isRequired: boolean): Promise<void> {
    const lesson = this.#game.lesson();
    this.#game.pause();
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const { assignment } = lesson ?? {};
    const subtitle = lesson && assignment && titleOf(lesson);
    await askWhoPlays({ subtitle, names: assignment?.names, isRequired, allowsNobody: !assignment, signal });
    const hasChanged = lesson && currentChild()?.id !== this.#journal.child?.id;
    if (!signal.aborted && (isRequired || hasChanged)) this.#enter();
  }

  /** Puts the game away, and takes up the current child's own of the same lesson. */
  #enter(): void {
    const lesson = this.#game.lesson();
    const child = currentChild();
    const hers = this.#journal.unfinished.filter((saved) => saved.child && saved.child === child?.id);
    const [unfinished] = lesson ? gamesOfLesson(hers, lesson) : [];
    this.#game.begin(lesson, unfinished);
    const id = lesson?.assignment?.id;
    setPlaying(child && id !== undefined ? { child, lesson: id } : undefined);
    if (unfinished || !child || id === undefined) return;
    // She may be back for her code, after a reload or on another day.
    if (outboxOf(child.id, id).some(({ handIn }) => handIn.play.isOver)) {
      this.#game.pause();
      showHandIn(child, id, {
        next: () => this.#ask(true),
        again: () => this.#game.begin(lesson),
      });
    }
  }

  #handIn(): void {
    const [child, assignment] = [this.#journal.child, this.#game.lesson()?.assignment];
    if (child && assignment) showHandIn(child, assignment.id, { next: () => this.#ask(true) });
  }

  #forget({ id }: Child): void {
    forgetLevelsOf(id);
    this.#journal.forget(id);
    emptyOutboxOf(id);
    removeChild(id);
    setPlaying(undefined);
    void import("../adventure/saves/saves.ts").then(({ Saves }) => new Saves().forget(id));
    if (this.#journal.child?.id !== id) return;
    this.#game.begin(this.#game.lesson());
    this.#game.pause();
  }

  #draw(): void {
    const { child } = this.#journal;
    const assignment = this.#game.lesson()?.assignment;
    this.#tag.show(child, assignment?.names);
    byId("game").classList.toggle("assigned", assignment !== undefined);
    this.#handInAtEnd.hidden = !assignment;
    this.#handInInPause.hidden = !child || !assignment || outboxOf(child.id, assignment.id).length === 0;
  }
}

function handInLevels(child: Child, levels: readonly LevelEntry[]): void {
  emptyOutboxOf(child.id, NO_LESSON);
  for (const { startedAt, play } of [...levels].reverse())
    putInOutbox(child.id, "Fases das ilhas", {
      lesson: NO_LESSON,
      name: child.name,
      startedAt: Math.floor(startedAt / 1000),
      play,
    });
  showHandIn(child, NO_LESSON);
}

function keep({ child, lesson, state, startedAt }: Played): void {
  const { assignment } = lesson;
  // A class's practice starts alike for all, so it knows her level only by its end.
  if (state.practice && (!assignment || state.status !== "playing"))
    updateProgress(child.id, (progress) => progressOf(state, progress));
  if (!assignment) return;
  const handIn = {
    lesson: assignment.id,
    name: child.name,
    startedAt: Math.floor(startedAt / 1000),
    play: playOf(state),
  };
  putInOutbox(child.id, titleOf(lesson), handIn);
}
