// What the routes take and give. The server checks each request against these schemas, and a client each reply.
// A lesson and a letter are text that the server never looks into.
import * as v from "valibot";
import { ROOM_LIMITS } from "./limits.ts";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** A teacher's key, a pupil's token or a room's id. */
export const SECRET = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, "must be 32 lower-case hexadecimal digits"));
const TOPIC = v.pipe(v.string(), v.regex(/^[\w.-]{1,32}$/, "must be 1 to 32 letters, digits, dots or hyphens"));

/** A pupil has one letter on each topic, such as a game. A higher revision replaces a lower one. */
export const LETTER = v.object({ topic: TOPIC, revision: v.pipe(COUNT, v.minValue(1)), text: v.string() });
export type Letter = v.InferOutput<typeof LETTER>;

export const OPENING = v.object({
  lesson: v.string(),
  /** The tokens of the pupils to whom the room is closed. */
  removed: v.optional(v.pipe(v.array(SECRET), v.maxLength(ROOM_LIMITS.pupils))),
});

export const OPENED = v.object({
  room: SECRET,
  code: v.string(),
  /** Only for a teacher at the server's own machine: where other machines can reach it, which may be nowhere. */
  addresses: v.optional(v.array(v.string())),
});
export type Opened = v.InferOutput<typeof OPENED>;

export const FOUND = v.object({ room: SECRET, lesson: v.string() });
export type Found = v.InferOutput<typeof FOUND>;

/** With no letter, it says only that the pupil is still there. */
export const POSTING = v.object({ pupil: SECRET, letter: v.optional(LETTER) });
export type Posting = v.InferOutput<typeof POSTING>;

/** What the room holds of this pupil's. It never has any text. */
export const RECEIPT = v.object({
  isOpen: v.boolean(),
  /** The room is closed to her alone. */
  isRemoved: v.optional(v.boolean()),
  held: v.array(v.object({ topic: TOPIC, revision: COUNT, isCollected: v.boolean() })),
});
export type Receipt = v.InferOutput<typeof RECEIPT>;

const DELIVERY = v.object({ ...LETTER.entries, pupil: SECRET, ageMs: COUNT });
export type Delivery = v.InferOutput<typeof DELIVERY>;

export const MAIL = v.object({
  isOpen: v.boolean(),
  code: v.string(),
  /** Sent back with the next request, it says that these letters are safe with the teacher. */
  cursor: v.string(),
  letters: v.array(DELIVERY),
  /** The pupils whose pages have been heard from lately. */
  present: v.array(SECRET),
});
export type Mail = v.InferOutput<typeof MAIL>;

export const REFUSAL = v.object({ error: v.string(), message: v.string() });
