// The reports of the latest levels played on the islands. Each keeps the child's choices, and the engine marks them.
import { type Format, Store } from "@core/shell/store";
import * as v from "valibot";
import type { LevelPlay } from "./hand-in/hand-in.ts";
import { playFromText, playToText } from "./hand-in/packed-play.ts";
import { INSTANT } from "./reports.ts";
import { warnOnce } from "./storage-warning.ts";

export const LEVELS_KEPT = 100;

const STORED = v.object({
  /** When its first attempt was made. */
  startedAt: INSTANT,
  title: v.string(),
  student: v.string(),
  /** The id of the child who played it, and who alone is shown it. */
  child: v.optional(v.string()),
  /** The id of the lesson's assignment, or `NO_LESSON`. */
  lesson: v.number(),
  /** The packed choices, in Base64. */
  play: v.pipe(
    v.string(),
    v.check((text) => levelIn(text) !== undefined),
  ),
});
type Stored = v.InferOutput<typeof STORED>;
export type LevelEntry = Omit<Stored, "play"> & { readonly play: LevelPlay };

/** The one started last comes first. */
export const LEVEL_REPORTS: Format<Stored[]> = {
  key: "fliperama.fractions.level-reports",
  upgrades: [],
  schema: v.array(STORED),
  initial: [],
};

let opened: Store<Stored[]> | undefined;

function store(): Store<Stored[]> {
  opened ??= new Store(LEVEL_REPORTS, warnOnce("os relatórios das ilhas"));
  return opened;
}

function levelIn(text: string): LevelPlay | undefined {
  const play = playFromText(text);
  return play && "choices" in play ? play : undefined;
}

/** Everyone's, the one started last first. */
export function levelEntries(): LevelEntry[] {
  return store()
    .reload()
    .flatMap((stored) => {
      const play = levelIn(stored.play);
      return play ? [{ ...stored, play }] : [];
    });
}

/** Adds a level's report, or puts it in place of the earlier one of the same game. */
export function putLevelEntry(entry: LevelEntry): void {
  const stored = { ...entry, play: playToText(entry.play) };
  store().update((all) =>
    [stored, ...without(all, entry)].slice(0, LEVELS_KEPT).sort((a, b) => b.startedAt - a.startedAt),
  );
}

export function removeLevelEntry(entry: LevelEntry): void {
  store().update((all) => without(all, entry));
}

export function forgetLevelsOf(child: string): void {
  store().update((all) => all.filter((stored) => stored.child !== child));
}

export function isSameLevel(a: LevelPlay | undefined, b: LevelPlay): boolean {
  return a?.seed === b.seed && a.choices.level === b.choices.level;
}

function without(all: readonly Stored[], { play }: LevelEntry): Stored[] {
  return all.filter((stored) => !isSameLevel(levelIn(stored.play), play));
}
