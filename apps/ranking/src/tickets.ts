import { createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import type { Board } from "@core/ranking-protocol/board";
import type { State } from "@core/snake";
import { closingOf, DAY_MS } from "./calendar.ts";
import { Refusal } from "./refusal.ts";

/** The server's word that this game was handed out at this time. Instants are in milliseconds since 1970. */
export interface Ticket extends Board {
  readonly version: 1;
  readonly id: string;
  readonly seed: number;
  readonly rules: State["rules"];
  readonly issuedAt: number;
  readonly expiresAt: number;
}

/** Issues tickets and recognises its own. It keeps no list of them, so a ticket that is never used costs nothing. */
export class Tickets {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  issue(board: Board, rules: Ticket["rules"], now: number): Ticket {
    const { day } = board;
    return {
      version: 1,
      id: randomBytes(12).toString("base64url"),
      ...board,
      // Made from the key, so that nobody can practise tomorrow's.
      seed: day ? this.#digest(`daily ${day}`).readUInt32BE() : randomInt(2 ** 32),
      rules,
      issuedAt: now,
      expiresAt: day ? closingOf(day) : now + DAY_MS,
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
    return JSON.parse(Buffer.from(claims, "base64url").toString());
  }

  #sealed(claims: string): string {
    return `${claims}.${this.#digest(`ticket ${claims}`).toString("base64url")}`;
  }

  #digest(text: string): Buffer {
    return createHmac("sha256", this.#key).update(text).digest();
  }
}
