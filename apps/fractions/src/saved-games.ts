import { type PracticeOptions, parseState, type State } from "@core/fractions";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { type Assignment, gameOf, type Lesson, type Recipe } from "./lessons/lesson.ts";
import { ASSIGNMENT, RECIPE, TITLE } from "./lessons/schemas.ts";
import { INSTANT, unchanged } from "./reports.ts";

/** A game that was left unfinished. */
export interface SavedGame {
  /** The same as its report's. */
  readonly id: number;
  /** When it was last answered, in milliseconds since 1970. */
  readonly playedAt: number;
  /** The id of the child who is playing it, and who alone is offered it. */
  readonly child?: string;
  /** What the state does not say of its lesson. Null for the game's own five questions. */
  readonly lesson: {
    readonly title: string;
    readonly practice: PracticeOptions | null;
    readonly recipe?: Recipe;
    readonly assignment?: Assignment;
  } | null;
  readonly state: State;
}

const SAVED_GAME: v.GenericSchema<unknown, SavedGame> = v.object({
  id: v.number(),
  playedAt: INSTANT,
  child: v.optional(v.string()),
  lesson: v.nullable(
    v.object({
      title: TITLE,
      practice: v.nullable(v.looseObject({})),
      recipe: v.optional(RECIPE),
      assignment: v.optional(ASSIGNMENT),
    }),
  ),
  state: checkedBy(parseState),
});

/** The one played last comes first. */
export const SAVED_GAMES: Format<SavedGame[]> = {
  key: "fliperama.fractions.games",
  // Version 2 may hold games of rules 2, which a build that wrote version 1 must leave alone.
  // Version 3 adds the child, and a lesson's recipe and assignment.
  upgrades: [unchanged, unchanged],
  schema: v.array(v.pipe(SAVED_GAME, v.check(canContinue))),
  initial: [],
};

export function savedLesson(lesson: Lesson | undefined): SavedGame["lesson"] {
  if (!lesson) return null;
  const { title, assignment } = lesson;
  return {
    title,
    assignment,
    ...("practice" in lesson ? { practice: lesson.practice } : { practice: null, recipe: lesson.recipe }),
  };
}

export function lessonOf({ lesson, state }: SavedGame): Lesson | undefined {
  if (!lesson) return undefined;
  const { title, practice, recipe, assignment } = lesson;
  const content = practice ? { practice } : { questions: state.questions, recipe };
  return { title, assignment, lives: state.startingLives, rules: state.rules, ...content };
}

/** One lesson can be written in several ways, so they are compared by the game that each starts. */
export function gamesOfLesson(games: readonly SavedGame[], lesson: Lesson): SavedGame[] {
  const identity = (one: Lesson): unknown => one.assignment?.id ?? JSON.stringify(gameOf(one));
  const wanted = identity(lesson);
  return games.filter((game) => {
    const other = lessonOf(game);
    return other?.title === lesson.title && identity(other) === wanted;
  });
}

function canContinue(game: SavedGame): boolean {
  const lesson = lessonOf(game);
  // The engine throws on a practice that it cannot play, which makes the save a damaged one.
  const { practice } = lesson ? gameOf(lesson) : { practice: null };
  // Rules 1 can follow no recipe.
  if (game.lesson?.recipe && game.state.rules < 2) return false;
  return game.state.status === "playing" && (practice === null) === (game.state.practice === null);
}
