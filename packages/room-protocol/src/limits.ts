const MINUTE_MS = 60_000;

/** Sizes are in UTF-16 code units. With every room full, they keep the server within 200 MB. */
export const ROOM_LIMITS = {
  rooms: 120,
  /** A whole school shares one address. */
  roomsPerAddress: 80,
  /** A child counts once for each device that she joins from. */
  pupils: 100,
  lettersPerPupil: 40,
  lettersPerRoom: 400,
  lessonLength: 80_000,
  letterLength: 8000,
  /** The lesson and every letter together. */
  roomLength: 160_000,
  /** For one address: two thousand children may join at the bell, and one in seven mistype. */
  wrongCodesPerMinute: 300,
} as const;

export const ROOM_TIMES = {
  /** From its opening. A teacher's page that is still there then opens it again. */
  keptMs: 8 * 60 * MINUTE_MS,
  /** Long enough for pupils to hear that it has closed, and for the teacher to change her mind. */
  keptClosedMs: 15 * MINUTE_MS,
  /** A room whose teacher has been gone this long gives way to a new one, if there is no space and it has no unread letter. */
  abandonedMs: 15 * MINUTE_MS,
  /** How long the server holds a teacher's request while there is nothing new. */
  heldMs: 5000,
  /** How often a pupil's page says that it is still there, which is also how it learns of a restart. */
  heartbeatMs: 8000,
  awayMs: 20_000,
} as const;
