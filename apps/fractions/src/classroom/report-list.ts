// Games of questions and levels of the islands, as one list of reports.
import { createReport, type Report } from "@core/fractions/report";
import { currentChild } from "../children/children.ts";
import { levelReport } from "../hand-in/replay.ts";
import type { Journal } from "../journal.ts";
import { type LevelEntry, levelEntries, putLevelEntry, removeLevelEntry } from "../level-reports.ts";
import type { Entry } from "../reports.ts";

export interface Listed {
  /** A game's id, or a level's seed. */
  readonly id: number;
  readonly seed: number;
  readonly startedAt: number;
  readonly title: string;
  readonly student: string;
  /** How many questions there were to answer. A level has more after a miss. */
  readonly total?: number;
  report(): Report;
  rename(student: string): void;
  /** Returns the function that puts it back. */
  remove(): () => void;
}

/** Those of the current child and those with no name, newest first. */
export function listReports(journal: Journal): Listed[] {
  const own = currentChild()?.id;
  const levels = levelEntries().filter(({ child }) => !child || child === own);
  return [...journal.entries.map((entry) => ofGame(journal, entry)), ...levels.map(ofLevel)].sort(
    (a, b) => b.startedAt - a.startedAt,
  );
}

function ofGame(journal: Journal, entry: Entry): Listed {
  return {
    ...entry,
    seed: entry.state.seed,
    report: () => createReport(entry.state),
    rename: (student) => journal.rename(entry.id, student),
    remove: () => journal.remove(entry.id),
  };
}

function ofLevel(listed: LevelEntry): Listed {
  const { seed } = listed.play;
  // Another tab may have played the level on since it was listed.
  const latest = (): LevelEntry | undefined => levelEntries().find(({ play }) => play.seed === seed);
  return {
    ...listed,
    id: seed,
    seed,
    report: () => levelReport(listed.play) ?? { questions: [], skills: [] },
    rename: (student) => putLevelEntry({ ...(latest() ?? listed), student }),
    remove(): () => void {
      const removed = latest() ?? listed;
      removeLevelEntry(removed);
      return (): void => putLevelEntry(latest() ?? removed);
    },
  };
}
