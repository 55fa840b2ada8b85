import * as v from "valibot";
import { ROOM_TIMES } from "./limits.ts";
import {
  FOUND,
  type Found,
  MAIL,
  type Mail,
  OPENED,
  type Opened,
  type Posting,
  RECEIPT,
  REFUSAL,
  type Receipt,
} from "./messages.ts";

/** Wi-Fi that has gone often says nothing, so a request is given up after this long. */
const PATIENCE_MS = 6000;
/** For a request or a reply that carries a lesson, over a network that forty children are using at once. */
const LESSON_PATIENCE_MS = 20_000;

export interface Call {
  /** Under the server's `api/`. */
  readonly path: string;
  readonly key?: string;
  /** JSON. With none, the request is a GET. */
  readonly body?: string;
  readonly patienceMs: number;
}

/** Resolves to the reply's text, whatever its status, and rejects if there is none. */
export type Transport = (call: Call) => Promise<string>;

/** `problem` is the `error` of the server's refusal, or `unreachable`. */
export type Outcome<Reply> =
  { readonly reply: Reply; readonly problem?: undefined } | { readonly reply?: undefined; readonly problem: string };

export function overHttp(api: string): Transport {
  return async ({ path, key, body, patienceMs }) => {
    const response = await fetch(api.replace(/\/?$/, "/") + path, {
      method: body === undefined ? "GET" : "POST",
      headers: key === undefined ? {} : { Authorization: `Bearer ${key}` },
      body,
      // Otherwise a browser makes a second tab's request wait for the first's.
      cache: "no-store",
      signal: AbortSignal.timeout(patienceMs),
    });
    return response.text();
  };
}

/** The routes of the live rooms, one method each. None of them throws. */
export class RoomClient {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  open(key: string, lesson: string, removed?: readonly string[]): Promise<Outcome<Opened>> {
    const body = JSON.stringify({ lesson, removed });
    return this.#ask(OPENED, { path: "rooms", key, body, patienceMs: LESSON_PATIENCE_MS });
  }

  /** With no cursor, it gives every letter at once. With one, it waits a while for a newer letter. */
  read(key: string, room: string, cursor = ""): Promise<Outcome<Mail>> {
    const path = `rooms/${room}/letters?after=${encodeURIComponent(cursor)}`;
    return this.#ask(MAIL, { path, key, patienceMs: ROOM_TIMES.heldMs + PATIENCE_MS });
  }

  /** Gives every letter, since no more can come. */
  close(key: string, room: string): Promise<Outcome<Mail>> {
    return this.#ask(MAIL, { path: `rooms/${room}/close`, key, body: "{}", patienceMs: PATIENCE_MS });
  }

  find(code: string): Promise<Outcome<Found>> {
    return this.#ask(FOUND, { path: `room-codes/${code}`, patienceMs: LESSON_PATIENCE_MS });
  }

  post(room: string, posting: Posting): Promise<Outcome<Receipt>> {
    return this.#ask(RECEIPT, {
      path: `rooms/${room}/letters`,
      body: JSON.stringify(posting),
      patienceMs: PATIENCE_MS,
    });
  }

  async #ask<Reply>(schema: v.GenericSchema<unknown, Reply>, call: Call): Promise<Outcome<Reply>> {
    try {
      const reply: unknown = JSON.parse(await this.#transport(call));
      if (!v.is(REFUSAL, reply)) return { reply: v.parse(schema, reply) };
      // A server with no room for the request just now is tried again, like one that is away.
      return { problem: reply.error === "busy" ? "unreachable" : reply.error };
    } catch {
      // A proxy's error page or a Wi-Fi login is no more an answer than silence is.
      return { problem: "unreachable" };
    }
  }
}
