import type { Level as Difficulty } from "../../questions/curriculum.ts";

/** In the order that they are played. */
export const ISLANDS = ["beach", "orchard", "canyon", "clouds", "waterworks", "springs", "castle"] as const;

export type IslandId = (typeof ISLANDS)[number];

/** Running and jumping, drawn as rows of characters from the top down. */
export interface RunSection {
  readonly run: readonly string[];
}

interface ChallengeSection {
  /** The id of a kind of problem, such as "dig-marked". */
  readonly task: string;
  /** A lesson shows the way from the start, and counts toward no star and no report. */
  readonly lesson?: boolean;
  /** Gives way to a task of an earlier level, if the child is weak in one. */
  readonly review?: boolean;
}

/** A level as its author writes it. */
export interface LevelData {
  readonly id: string;
  readonly name: string;
  /** Whose look and music it has. */
  readonly island: IslandId;
  /** From left to right. */
  readonly sections: readonly (RunSection | ChallengeSection)[];
}

/** A challenge as it was chosen for one child. */
export interface PlannedChallenge {
  readonly task: string;
  readonly difficulty: Difficulty;
  readonly lesson: boolean;
}

/** A level with its challenges chosen. It never changes, so clones share it. */
export interface Plan {
  readonly name: string;
  readonly island: IslandId;
  readonly sections: readonly (RunSection | PlannedChallenge)[];
}

export function challengesIn<Challenge extends { readonly task: string }>(level: {
  readonly sections: readonly (RunSection | Challenge)[];
}): Challenge[] {
  return level.sections.filter((section) => "task" in section);
}
