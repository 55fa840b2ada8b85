import { createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { InputError, integer, newestVersion, parse, SEED, upgradeVersioned } from "@core/kit";
import { type Board, RANKED_MODES } from "@core/ranking-protocol/board";
import { DIFFICULTIES } from "@core/snake";
import * as v from "valibot";
import { closingOf, DAY_MS } from "./calendar.ts";
import { Refusal } from "./refusal.ts";
import { TICKET_UPGRADES } from "./ticket-upgrades.ts";

/** In milliseconds since 1970, up to the last that a `Date` can hold. */
const INSTANT = integer(0, 8.64e15);

const TICKET = v.object({
  version: integer(1),
  id: v.pipe(v.string(), v.nonEmpty()),
  mode: v.picklist(RANKED_MODES),
  difficulty: v.picklist(DIFFICULTIES),
  day: v.optional(v.string()),
  seed: SEED,
  rules: integer(1),
  issuedAt: INSTANT,
  expiresAt: INSTANT,
  /** When it was issued, by `steadyNow`. The first release's tickets do not say. */
  steadyAt: v.optional(INSTANT),
});

/** The server's word that this game was handed out at this time. */
export type Ticket = Readonly<v.InferOutput<typeof TICKET>>;

/** By whichever clock says more: the calendar's can be set back, and the steady one stops while a laptop sleeps. */
export function ageOf({ issuedAt, steadyAt }: Ticket, now: number): number {
  return Math.max(now - issuedAt, steadyAt === undefined ? 0 : steadyNow() - steadyAt);
}

/** The time at which the server started, and all that has passed since, whatever was done to the machine's clock. */
function steadyNow(): number {
  return Math.round(performance.timeOrigin + performance.now());
}

/** Issues tickets and recognises its own. It keeps no list of them, so a ticket that is never used costs nothing. */
export class Tickets {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  issue(board: Board, rules: number, now: number): Ticket {
    const { day } = board;
    return {
      version: newestVersion(TICKET_UPGRADES),
      id: randomBytes(12).toString("base64url"),
      ...board,
      // Made from the key, so that nobody can practise tomorrow's.
      seed: day ? this.#digest(`daily ${day}`).readUInt32BE() : randomInt(2 ** 32),
      rules,
      issuedAt: now,
      expiresAt: day ? closingOf(day) : now + DAY_MS,
      steadyAt: steadyNow(),
    };
  }

  sign(ticket: Ticket): string {
    return this.#sealed(Buffer.from(JSON.stringify(ticket)).toString("base64url"));
  }

  /** Reads a ticket that this key signed, expired or not. */
  read(signed: string): Ticket {
    const [claims = ""] = signed.split(".", 1);
    const [given, genuine] = [Buffer.from(signed), Buffer.from(this.#sealed(claims))];
    if (given.length !== genuine.length || !timingSafeEqual(given, genuine))
      throw new Refusal("bad-ticket", "This server did not issue that ticket.");
    try {
      const stored: unknown = JSON.parse(Buffer.from(claims, "base64url").toString());
      return parse(TICKET, upgradeVersioned(stored, TICKET_UPGRADES, "ticket"), "ticket");
    } catch (error) {
      // The key outlives the program, so a ticket may be from a later server that has been rolled back.
      throw error instanceof InputError ? new Refusal("bad-ticket", `${error.message}.`) : error;
    }
  }

  #sealed(claims: string): string {
    return `${claims}.${this.#digest(`ticket ${claims}`).toString("base64url")}`;
  }

  #digest(text: string): Buffer {
    return createHmac("sha256", this.#key).update(text).digest();
  }
}
