import { parseState } from "@core/fractions";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";

/** In milliseconds since 1970. */
export const INSTANT = v.pipe(
  v.number(),
  v.check((instant) => !Number.isNaN(new Date(instant).getTime())),
);

/** The upgrade to a version that only adds what is optional. */
export const unchanged = (stored: unknown): unknown => stored;

const ENTRY = v.object({
  id: v.number(),
  /** When its first question was answered. */
  startedAt: INSTANT,
  title: v.string(),
  student: v.string(),
  /** The id of the child who played it, and who alone is shown it. */
  child: v.optional(v.string()),
  /** How many questions the game had. The state keeps only those that were reached. */
  total: v.number(),
  state: checkedBy(parseState),
});
export type Entry = v.InferOutput<typeof ENTRY>;

/** The one started last comes first. */
export const REPORTS: Format<Entry[]> = {
  key: "fliperama.fractions.reports",
  // Version 2 may hold games of rules 2, which a build that wrote version 1 must leave alone. Version 3 adds `child`.
  upgrades: [unchanged, unchanged],
  schema: v.array(ENTRY),
  initial: [],
  worthKeeping: (written, before) =>
    written.some((entry) => entry.state.status !== "playing" && !before.includes(entry)),
};
