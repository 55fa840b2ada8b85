const STATUSES = {
  "bad-request": 400,
  "bad-name": 400,
  "bad-ticket": 400,
  "bad-replay": 400,
  unauthorized: 401,
  "no-admin": 403,
  withheld: 403,
  "blocked-name": 403,
  "not-found": 404,
  "no-room": 404,
  "ticket-used": 409,
  "room-full": 409,
  "ticket-expired": 410,
  removed: 410,
  "replay-dropped": 410,
  "room-closed": 410,
  "too-large": 413,
  "wrong-game": 422,
  "non-standard": 422,
  unfinished: 422,
  "past-the-end": 422,
  "too-fast": 422,
  "rate-limited": 429,
  "too-many-rooms": 429,
  busy: 503,
  storage: 503,
  "no-leaderboard": 503,
} as const;

export type RefusalCode = keyof typeof STATUSES;

/** Thrown anywhere under a route, it becomes the reply `{ error, message }`. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly status: (typeof STATUSES)[RefusalCode];
  /** Set if the reason will pass. It becomes the reply's Retry-After. */
  readonly waitSeconds: number | undefined;

  constructor(code: RefusalCode, message: string, waitSeconds?: number) {
    super(message);
    this.code = code;
    this.status = STATUSES[code];
    this.waitSeconds = waitSeconds;
  }
}

/** About as long as a full queue of runs takes to verify. */
const BUSY_SECONDS = 10;

export function busy(why: string): Refusal {
  return new Refusal("busy", `${why} Send this again after the time in Retry-After.`, BUSY_SECONDS);
}
