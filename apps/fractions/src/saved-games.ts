import { type PracticeOptions, parseState, type State } from "@core/fractions";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { gameOf, type Lesson, MAX_TITLE_LENGTH } from "./lessons/lesson.ts";
import { INSTANT } from "./reports.ts";

/** A game that was left unfinished. */
export interface SavedGame {
  /** The same as its report's. */
  readonly id: number;
  /** When it was last answered, in milliseconds since 1970. */
  readonly playedAt: number;
  /** What the state does not say of its lesson. Null for the game's own five questions. */
  readonly lesson: { readonly title: string; readonly practice: PracticeOptions | null } | null;
  readonly state: State;
}

const SAVED_GAME: v.GenericSchema<unknown, SavedGame> = v.object({
  id: v.number(),
  playedAt: INSTANT,
  lesson: v.nullable(
    v.object({ title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)), practice: v.nullable(v.looseObject({})) }),
  ),
  state: checkedBy(parseState),
});

/** The one played last comes first. */
export const SAVED_GAMES: Format<SavedGame[]> = {
  key: "fliperama.fractions.games",
  // Version 2 may hold games of rules 2, which a build that wrote version 1 must leave alone.
  upgrades: [(stored: unknown): unknown => stored],
  schema: v.array(v.pipe(SAVED_GAME, v.check(canContinue))),
  initial: [],
};

export function savedLesson(lesson: Lesson | undefined): SavedGame["lesson"] {
  return lesson ? { title: lesson.title, practice: "practice" in lesson ? lesson.practice : null } : null;
}

export function lessonOf({ lesson, state }: SavedGame): Lesson | undefined {
  if (!lesson) return undefined;
  const { title, practice } = lesson;
  const content = practice ? { practice } : { questions: state.questions };
  return { title, lives: state.startingLives, rules: state.rules, ...content };
}

/** One lesson can be written in several ways, so they are compared by the game that each starts. */
export function gamesOfLesson(games: readonly SavedGame[], lesson: Lesson): SavedGame[] {
  const start = JSON.stringify(gameOf(lesson));
  return games.filter((game) => {
    const other = lessonOf(game);
    return other?.title === lesson.title && JSON.stringify(gameOf(other)) === start;
  });
}

function canContinue(game: SavedGame): boolean {
  const lesson = lessonOf(game);
  // The engine throws on a practice that it cannot play, which makes the save a damaged one.
  const { practice } = lesson ? gameOf(lesson) : { practice: null };
  return game.state.status === "playing" && (practice === null) === (game.state.practice === null);
}
