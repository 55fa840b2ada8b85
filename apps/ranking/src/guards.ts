// Who may ask, and how often. Addresses are counted in memory, and never written anywhere.
import { createHash, timingSafeEqual } from "node:crypto";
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
} as const;

export function limited(what: keyof typeof LIMITS, { isTrustedProxy }: Settings): MiddlewareHandler<Served> {
  return rateLimiter<Served>({
    ...LIMITS[what],
    keyGenerator: ({ env }) => networkOf(proxyAddr(env.incoming, isTrustedProxy)),
    skipSuccessfulRequests: what === "wrongKeys",
    requestWasSuccessful: (context) => context.res.status !== 401,
    handler(): never {
      throw new Refusal("rate-limited", "Too many requests from this address. Retry-After says how long to wait.");
    },
  });
}

export function checkAdmin(context: Context, { adminKey }: Settings): void {
  if (!adminKey) throw new Refusal("no-admin", "Nothing can be removed, because the server has no ADMIN_KEY.");
  const given = context.req.header("Authorization")?.match(/^Bearer +(.*)/i)?.[1] ?? "";
  const digest = (key: string): Buffer => createHash("sha256").update(key).digest();
  if (timingSafeEqual(digest(given), digest(adminKey))) return;
  context.header("WWW-Authenticate", "Bearer");
  throw new Refusal("unauthorized", 'Send the admin key as "Authorization: Bearer KEY".');
}

/** A home with IPv6 has a whole /64 of addresses to itself, so they count as one. So does all that is no address. */
function networkOf(address: string | undefined = ""): string {
  // Some proxies forward the port too.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return "unknown";
  return ipaddr.process(bare).toByteArray().slice(0, 8).join(".");
}
