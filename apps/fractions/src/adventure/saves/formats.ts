// Profiles and unfinished levels have a key each, so that a damaged level can never cost a star.
import { type Progress, parseProgress } from "@core/fractions";
import { type Profile, parseProfile, parseState, type State } from "@core/fractions/adventure";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { INSTANT } from "../../reports.ts";

export interface Player {
  /** A child's id. Any other is that of someone who has given no name. */
  readonly id: string;
  readonly profile: Profile;
  /** The skills of one who has given no name. A child's are kept with her name. */
  readonly progress: Progress | null;
  /** The level that her duck stands at on the map. */
  readonly at: string | null;
  /** The chapters of the story that she has seen. */
  readonly told: readonly string[];
  /** Her best in each finished level of a teacher's list. */
  readonly listed: readonly { readonly list: string; readonly level: string; readonly stars: number }[];
  /** In milliseconds since 1970. */
  readonly playedAt: number;
}

export interface UnfinishedLevel {
  readonly player: string;
  /** The id of the teacher's list that it belongs to, if any. */
  readonly list: string | null;
  /** Names the tab that opened it last, which alone may write to it. */
  readonly holder: string;
  readonly state: State;
}

export const UNFINISHED_STATE: v.GenericSchema<unknown, State> = v.pipe(
  checkedBy(parseState),
  v.check(({ status }) => status === "playing"),
);

const finishedCount = (players: readonly Player[]): number =>
  players.reduce((sum, { profile }) => sum + Object.keys(profile.levels).length, 0);

/** The one who played last comes first. */
export const PLAYERS: Format<Player[]> = {
  key: "fliperama.fractions.profiles",
  upgrades: [],
  schema: v.array(
    v.object({
      id: v.string(),
      profile: checkedBy(parseProfile),
      progress: v.nullable(checkedBy(parseProgress)),
      at: v.nullable(v.string()),
      told: v.array(v.string()),
      listed: v.array(v.object({ list: v.string(), level: v.string(), stars: v.picklist([0, 1, 2, 3]) })),
      playedAt: INSTANT,
    }),
  ),
  initial: [],
  worthKeeping: (written, before) => finishedCount(written) > finishedCount(before),
};

export const UNFINISHED_LEVELS: Format<UnfinishedLevel[]> = {
  key: "fliperama.fractions.levels",
  upgrades: [],
  schema: v.array(
    v.object({ player: v.string(), list: v.nullable(v.string()), holder: v.string(), state: UNFINISHED_STATE }),
  ),
  initial: [],
};
