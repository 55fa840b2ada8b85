// The islands as schoolwork: every attempt reaches the reports, and a lesson's levels are handed in.
import { choicesOf, LEVELS } from "@core/fractions/adventure";
import { byId } from "@core/shell/dom";
import { showNotice } from "@core/shell/notice";
import { closeAdventure, openAdventure } from "../adventure/adventure.ts";
import { CATALOGUE, placeOf } from "../adventure/catalogue.ts";
import { fetchAhead } from "../adventure/fetch-ahead.ts";
import type { Played } from "../adventure/visit.ts";
import type { Child } from "../children/children.ts";
import { askWhoPlays } from "../children/chooser.ts";
import { levelPlayOf, NO_LESSON } from "../hand-in/hand-in.ts";
import { TEACHER_HASH } from "../lessons/carriers.ts";
import { type Assignment, type IslandLesson, titleOf } from "../lessons/lesson.ts";
import { isSameLevel, levelEntries, putLevelEntry } from "../level-reports.ts";
import { showHandIn } from "./hand-in-page.ts";
import { setPlaying } from "./in-room.ts";
import { outboxOf, putInOutbox } from "./outbox.ts";

const NEWER =
  "Esta aula tem fases de uma versão mais nova do jogo. Atualize a página. Enquanto isso, este é o jogo original.";

/** Her own map. */
export function openIslands(leave: () => void): Promise<void> {
  return openAdventure({ leave, report: (played) => keepLevel(played, NO_LESSON) });
}

export async function openIslandLesson(lesson: IslandLesson): Promise<void> {
  const { assignment, islands: levels } = lesson;
  if (!levels.every((level) => LEVELS.includes(level))) return showNotice(NEWER);
  void fetchAhead(levels);
  if (assignment) return new ClassLesson(lesson, assignment).ask();
  // Only a teacher who is trying a lesson out has one with no class.
  const leave = (): void => location.assign(TEACHER_HASH);
  await openAdventure({
    list: { id: "", title: titleOf(lesson), levels, done: ["TERMINAR", leave] },
    leave: () => history.back(),
  });
}

/** Goes round from "who is playing?" to her levels and her hand-in, for as long as the page is at the lesson's address. */
class ClassLesson {
  readonly #lesson: IslandLesson;
  readonly #assignment: Assignment;
  readonly #here = new AbortController();

  constructor(lesson: IslandLesson, assignment: Assignment) {
    this.#lesson = lesson;
    this.#assignment = assignment;
    const leave = (): void => {
      this.#here.abort();
      setPlaying(undefined);
      byId("game").hidden = false;
    };
    // Before any other listener, since the next address may want the game hidden too.
    addEventListener("hashchange", leave, { once: true, capture: true });
  }

  async ask(): Promise<void> {
    this.#closeMap();
    setPlaying(undefined);
    const { signal } = this.#here;
    const child = await askWhoPlays({
      subtitle: titleOf(this.#lesson),
      names: this.#assignment.names,
      isRequired: true,
      signal,
    });
    if (child) await this.#play(child);
  }

  #play(child: Child): Promise<void> {
    const { id } = this.#assignment;
    setPlaying({ child, lesson: id });
    const handIn = (): void => this.#handIn(child);
    return openAdventure({
      list: {
        id: String(id),
        title: titleOf(this.#lesson),
        levels: this.#lesson.islands,
        child,
        done: ["ENTREGAR", handIn],
      },
      report: (played) => keepLevel(played, id),
      leave: handIn,
    });
  }

  /** The way out of the map is also the way to hand in part of the lesson, and to the next pupil. */
  #handIn(child: Child): void {
    const { id } = this.#assignment;
    const next = (): void => void this.ask();
    if (outboxOf(child.id, id).length === 0) next();
    else {
      this.#closeMap();
      showHandIn(child, id, { next, back: () => void this.#play(child) });
    }
  }

  #closeMap(): void {
    closeAdventure();
    byId("game").hidden = true;
  }
}

function keepLevel({ state, child, list }: Played, lesson: number): void {
  const play = levelPlayOf(choicesOf(state), state.status !== "playing");
  // The challenges that teach a level are in no report.
  if (!state.challenges.some(({ lesson: teaches, rounds }) => !teaches && rounds[0]?.answers.length)) return;
  const level = CATALOGUE.find(({ id }) => id === state.level);
  const title = level ? `${placeOf(level)}: ${level.name}` : state.level;
  const first = { startedAt: Date.now(), title, student: child?.name ?? "", lesson };
  const earlier = levelEntries().find((entry) => isSameLevel(entry.play, play));
  // She may have given her name since the level began.
  const { startedAt, student } = earlier && earlier.child === child?.id ? earlier : first;
  putLevelEntry({ ...first, startedAt, student, child: child?.id, play });
  if (child && list)
    putInOutbox(child.id, list.title, { lesson, name: child.name, startedAt: Math.floor(startedAt / 1000), play });
}
