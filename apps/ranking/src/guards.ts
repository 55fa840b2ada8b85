// Who may ask, and how often. Addresses are counted in memory, and never written anywhere.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { ROOM_LIMITS } from "@core/room-protocol/limits";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { rateLimiter } from "hono-rate-limiter";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { Refusal } from "./refusal.ts";
import type { Settings } from "./settings.ts";

export interface Served {
  Bindings: HttpBindings;
}

const MINUTE_MS = 60_000;

/** For one address, which may be a whole classroom: forty players each take four tickets as the game opens. */
export const LIMITS = {
  tickets: { limit: 1200, windowMs: MINUTE_MS },
  scores: { limit: 300, windowMs: MINUTE_MS },
  reads: { limit: 2400, windowMs: MINUTE_MS },
  wrongKeys: { limit: 10, windowMs: 15 * MINUTE_MS },
  wrongCodes: { limit: ROOM_LIMITS.wrongCodesPerMinute, windowMs: MINUTE_MS },
} as const;

/** The limits that count only wrong guesses, and the status of one. */
const WRONG_GUESS: Partial<Record<keyof typeof LIMITS, number>> = { wrongKeys: 401, wrongCodes: 404 };

export function limited(what: keyof typeof LIMITS, settings: Settings): MiddlewareHandler<Served> {
  return rateLimiter<Served>({
    ...LIMITS[what],
    keyGenerator: ({ env }) => callerNetwork(env.incoming, settings),
    skipSuccessfulRequests: what in WRONG_GUESS,
    requestWasSuccessful: (context) => context.res.status !== WRONG_GUESS[what],
    handler(): never {
      throw new Refusal("rate-limited", "Too many requests from this address. Retry-After says how long to wait.");
    },
  });
}

export function checkAdmin(context: Context, { adminKey }: Settings): void {
  if (!adminKey) throw new Refusal("no-admin", "Nothing can be removed, because the server has no ADMIN_KEY.");
  const digest = (key: string): Buffer => createHash("sha256").update(key).digest();
  if (timingSafeEqual(digest(bearerKey(context)), digest(adminKey))) return;
  throw unauthorized(context, 'Send the admin key as "Authorization: Bearer KEY".');
}

export function bearerKey(context: Context): string {
  return context.req.header("Authorization")?.match(/^Bearer +(.*)/i)?.[1] ?? "";
}

export function unauthorized(context: Context, message: string): Refusal {
  context.header("WWW-Authenticate", "Bearer");
  return new Refusal("unauthorized", message);
}

export function callerNetwork(incoming: IncomingMessage, { isTrustedProxy }: Settings): string {
  return networkOf(proxyAddr(incoming, isTrustedProxy));
}

/** A home with IPv6 has a whole /64 of addresses to itself, so they count as one. So does all that is no address. */
export function networkOf(address: string | undefined = ""): string {
  // Some proxies forward the port too.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return "unknown";
  return ipaddr.process(bare).toByteArray().slice(0, 8).join(".");
}
