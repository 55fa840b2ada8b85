import { randomSeed } from "@core/shell/seed";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import { ARENAS, createReplay, parseReplay, type Replay } from "@core/snake/match";
import * as v from "valibot";
import { COUNT } from "../../saves.ts";
import { NAME, SEATS, SLOTS } from "./seats.ts";

/** How many finished matches stay. Unfinished ones stay until they are finished or deleted. */
export const LATEST_MATCHES = 5;

/** What the lobby offers of each setting. */
export const SETTINGS = {
  roundsToWin: [1, 3, 5],
  speed: ["slow", "normal", "fast"],
  apples: [0, 2, 8],
  wrap: [false, true],
  powerUps: [true, false],
} as const;
export const ARENA_CHOICES = ["tour", ...ARENAS] as const;

const SETUP_SCHEMA = v.object({
  arena: v.picklist(ARENA_CHOICES),
  roundsToWin: v.picklist(SETTINGS.roundsToWin),
  speed: v.picklist(SETTINGS.speed),
  apples: v.picklist(SETTINGS.apples),
  wrap: v.boolean(),
  powerUps: v.boolean(),
  /** By slot. */
  names: v.pipe(v.array(NAME), v.length(SLOTS.length)),
});
export type Setup = v.InferOutput<typeof SETUP_SCHEMA>;

export const SETUP: Format<Setup> = {
  key: "fliperama.snake.lobby",
  upgrades: [],
  schema: SETUP_SCHEMA,
  initial: {
    arena: "tour",
    roundsToWin: 3,
    speed: "normal",
    apples: 2,
    wrap: false,
    powerUps: true,
    names: ["", "", "", ""],
  },
};

const REPLAY = checkedBy((value): Replay => {
  const { options, turns } = parseReplay(value);
  return createReplay(options, turns);
});

const KEPT = v.pipe(
  v.object({
    id: COUNT,
    /** Changes at every write, so that a tab can tell that another has taken the match over. */
    revision: COUNT,
    savedAt: v.pipe(COUNT, v.maxValue(8.64e15)),
    isOver: v.boolean(),
    seats: SEATS,
    /** By seat: the rounds won in this match, and the matches won before it by rematch after rematch. */
    wins: v.array(COUNT),
    series: v.array(COUNT),
    replay: REPLAY,
  }),
  v.check(({ seats, wins, series, replay }) =>
    [seats, wins, series].every(({ length }) => length === replay.options.players),
  ),
);
export type KeptMatch = v.InferOutput<typeof KEPT>;

/** The latest first. */
export const MATCHES: Format<KeptMatch[]> = {
  key: "fliperama.snake.matches",
  upgrades: [],
  schema: v.array(KEPT),
  initial: [],
};

/** The lobby's settings and the matches on this device. */
export class MatchSaves {
  readonly setup: Store<Setup>;
  readonly matches: Store<KeptMatch[]>;

  constructor(report: (problem: StorageProblem) => void) {
    this.setup = new Store(SETUP, report);
    this.matches = new Store(MATCHES, report);
  }

  change(setup: Partial<Setup>): void {
    this.setup.update((latest) => ({ ...latest, ...setup }));
  }

  find(id: unknown): KeptMatch | undefined {
    return this.matches.reload().find((match) => match.id === id);
  }

  /** Returns its new revision, and whether it will outlast the page. */
  keep(match: Omit<KeptMatch, "revision" | "savedAt">): { revision: number; isStored: boolean } {
    const revision = randomSeed();
    const isStored = this.matches.update((all) => {
      const latest = [{ ...match, revision, savedAt: Date.now() }, ...all.filter(({ id }) => id !== match.id)];
      const old = latest.filter(({ isOver }) => isOver).slice(LATEST_MATCHES);
      return latest.filter((other) => !old.includes(other));
    });
    return { revision, isStored };
  }

  /** Deletes matches, or brings back those of them that are gone. */
  setDeleted(chosen: readonly KeptMatch[], isDeleted: boolean): void {
    const without = (matches: readonly KeptMatch[], others: readonly KeptMatch[]): KeptMatch[] =>
      matches.filter(({ id }) => !others.some((other) => other.id === id));
    this.matches.update((all) =>
      isDeleted
        ? without(all, chosen)
        : [...all, ...without(chosen, all)].sort((one, other) => other.savedAt - one.savedAt),
    );
  }
}
