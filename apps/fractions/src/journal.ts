import { questionCount, type State } from "@core/fractions";
import { Store } from "@core/shell/store";
import { type Child, currentChild } from "./children/children.ts";
import { type Lesson, titleOf } from "./lessons/lesson.ts";
import { type Entry, REPORTS } from "./reports.ts";
import { SAVED_GAMES, type SavedGame, savedLesson } from "./saved-games.ts";
import { warnOnce } from "./storage-warning.ts";

/** The most games kept, and the most questions in all of them, which leaves room in a browser's storage. */
export const KEPT = { games: 40, questions: 1500 };

interface Current {
  id: number;
  readonly lesson?: Lesson;
  readonly child?: Child;
  /** The game as this tab last stored it, or found it stored. */
  stored?: State;
}

/** A child's game of a lesson, just after an answer or a lost life. */
export interface Played {
  readonly child: Child;
  readonly lesson: Lesson;
  readonly state: State;
  /** When its first question was answered, in milliseconds since 1970. */
  readonly startedAt: number;
}

/**
 * The latest games on this device: a report of each, as far as it got, and the whole of each unfinished one. It lists
 * those of the current child and those played with no name, and never another child's.
 */
export class Journal {
  onPlayed?: (played: Played) => void;
  readonly #games = new Store(SAVED_GAMES, warnOnce("os jogos em andamento"));
  #reportStore?: Store<Entry[]>;
  #current: Current = { id: Math.random() };
  #unwritten: State | undefined;

  /** Newest first. */
  get entries(): readonly Entry[] {
    this.#flush();
    return visible(this.#reports.reload());
  }

  /** The one played last comes first. */
  get unfinished(): readonly SavedGame[] {
    this.#flush();
    return visible(this.#games.reload());
  }

  /** Of the game on this page. */
  get currentId(): number {
    return this.#current.id;
  }

  /** Whose game is on this page. The game's own five questions are nobody's. */
  get child(): Child | undefined {
    return this.#current.child;
  }

  /** Turns to a new game, or to a saved one. The game before it stays saved. */
  begin(lesson: Lesson | undefined, saved?: SavedGame): void {
    this.#flush();
    const child = lesson && (!saved || saved.child) ? currentChild() : undefined;
    this.#current = { id: saved?.id ?? Math.random(), lesson, child, stored: saved?.state };
  }

  /** After an answer or a lost life. A game is kept from its first answer on. */
  record(state: State): void {
    if (state.answers.length === 0) return;
    this.#unwritten = state;
    // The frame of an answer is the busiest of the game.
    setTimeout(() => this.#flush());
  }

  /** Before the page or the game is left: adds where the duck stands, and the time spent on the question. */
  leave(state: State): void {
    this.#flush();
    // A jump taken up days later would land on whatever answer lay beneath it.
    if (!state.duck.grounded || this.isOvertaken()) return;
    const { id } = this.#current;
    this.#games.update((games) =>
      games.some((game) => game.id === id) ? games.map((game) => (game.id === id ? { ...game, state } : game)) : games,
    );
  }

  /** Whether another tab has played this page's game further. Once that tab has finished it, only its report tells. */
  isOvertaken(): boolean {
    const { id, stored } = this.#current;
    if (!stored) return false;
    return [...this.#games.reload(), ...this.#reports.reload()].some(
      (copy) => copy.id === id && isAhead(copy.state, stored),
    );
  }

  /** Calls `listener` when another tab has changed the unfinished games. */
  watch(listener: () => void): void {
    this.#games.watch(listener);
  }

  rename(id: number, student: string): void {
    this.#reports.update((entries) => entries.map((entry) => (entry.id === id ? { ...entry, student } : entry)));
  }

  /** Deletes a report, and its game if that is unfinished. Returns the function that puts both back. */
  remove(id: number): () => void {
    const entry = this.entries.find((other) => other.id === id);
    const game = this.unfinished.find((other) => other.id === id);
    this.#reports.update((entries) => without(entries, id));
    if (game) this.#games.update((games) => without(games, id));
    return (): void => {
      const since = this.entries.find((other) => other.id === id);
      // A game that was played on since has a later report, which lacks only the name and the date.
      if (entry) this.#putReport({ ...entry, state: (since ?? entry).state, student: since?.student || entry.student });
      if (game && !since) this.#putGame(game);
    };
  }

  /** Deletes all of one child's reports and games. */
  forget(child: string): void {
    this.#flush();
    this.#reports.update((entries) => entries.filter((entry) => entry.child !== child));
    this.#games.update((games) => games.filter((game) => game.child !== child));
  }

  /** Read only when first needed, so that old reports never slow the game's opening. */
  get #reports(): Store<Entry[]> {
    this.#reportStore ??= new Store(REPORTS, warnOnce("os relatórios"));
    return this.#reportStore;
  }

  #flush(): void {
    const state = this.#unwritten;
    if (!state) return;
    this.#unwritten = undefined;
    // Two tabs answered before either heard of the other. From here on they are two games, and neither is lost.
    if (this.isOvertaken()) this.#current.id = Math.random();
    this.#current.stored = state;
    const { id, lesson, child } = this.#current;
    const now = Date.now();
    const first = { id, startedAt: now, title: titleOf(lesson), student: child?.name ?? "", child: child?.id };
    const earlier = this.#reports.reload().find((entry) => entry.id === id) ?? first;
    this.#putReport({
      ...earlier,
      total: questionCount(state),
      state: { ...state, questions: state.questions.slice(0, state.questionIndex + 1) },
    });
    if (state.status === "playing")
      this.#putGame({ id, playedAt: now, child: child?.id, lesson: savedLesson(lesson), state });
    else this.#games.update((games) => without(games, id));
    if (child && lesson) this.onPlayed?.({ child, lesson, state, startedAt: earlier.startedAt });
  }

  #putReport(entry: Entry): void {
    this.#reports.update((entries) => withRoomFor(entry, entries).sort((a, b) => b.startedAt - a.startedAt));
  }

  #putGame(game: SavedGame): void {
    this.#games.update((games) => withRoomFor(game, games).sort((a, b) => b.playedAt - a.playedAt));
  }
}

function visible<Kept extends Entry | SavedGame>(list: readonly Kept[]): Kept[] {
  const id = currentChild()?.id;
  return list.filter(({ child }) => !child || child === id);
}

function isAhead(state: State, other: State): boolean {
  return state.answers.length > other.answers.length || (state.lives ?? 0) < (other.lives ?? 0);
}

function without<Kept extends Entry | SavedGame>(list: readonly Kept[], id: number): Kept[] {
  return list.filter((other) => other.id !== id);
}

/** `added` takes the place of its earlier self, and of as many from the list's end as it must. */
function withRoomFor<Kept extends Entry | SavedGame>(added: Kept, list: readonly Kept[]): Kept[] {
  let questions = 0;
  return [added, ...without(list, added.id)].slice(0, KEPT.games).filter(({ state }) => {
    questions += state.questions.length;
    return questions <= KEPT.questions;
  });
}
