// What the routes answer. The server is typed by these schemas, and the client checks each reply against them.
import * as v from "valibot";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const INSTANT = v.pipe(v.string(), v.isoTimestamp());

export const ISSUED = v.object({
  ticket: v.string(),
  seed: v.pipe(COUNT, v.maxValue(0xffff_ffff)),
  rules: COUNT,
  day: v.optional(v.string()),
  issuedAt: INSTANT,
  expiresAt: INSTANT,
});
export type Issued = v.InferOutput<typeof ISSUED>;

/** `rank` is the place that the name now holds, by its `best` score, which may be an earlier run's. */
export const RECEIPT = v.object({ id: COUNT, rank: COUNT, score: COUNT, best: COUNT });
export type Receipt = v.InferOutput<typeof RECEIPT>;

const ENTRY = v.object({
  id: COUNT,
  rank: COUNT,
  name: v.string(),
  score: COUNT,
  stage: COUNT,
  steps: COUNT,
  durationMs: COUNT,
  createdAt: INSTANT,
  /** False while a daily run is withheld. */
  watchable: v.boolean(),
});
export type Entry = v.InferOutput<typeof ENTRY>;

/** It has `rules` if the request did. A server from before there were several ignores them, and leaves this out. */
export const STANDINGS = v.object({ rules: v.optional(COUNT), day: v.optional(v.string()), scores: v.array(ENTRY) });
export type Standings = v.InferOutput<typeof STANDINGS>;

/** `error` is for programs, and `message` for the people who write them. */
export const REFUSAL = v.object({ error: v.string(), message: v.string() });
