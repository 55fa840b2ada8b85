import type { IncomingMessage } from "node:http";
import type { Context } from "hono";
import getRawBody from "raw-body";
import { FairShare } from "./fair-share.ts";
import { callerNetwork, type Served } from "./guards.ts";
import { busy, Refusal } from "./refusal.ts";
import type { Settings } from "./settings.ts";

const MAX_BODY_BYTES = 256_000;
/** Of all the bodies that have begun to arrive and have not ended. Each counts for the length that it states, if it does. */
export const UNFINISHED_BYTES = 12_000_000;
/** What a request holds besides its body, so that there can be a thousand at most. */
export const REQUEST_BYTES = 12_000;
/** Until an upload is this far behind the slowest pace, it keeps its place against a newcomer of its size, which is then never read. */
const STALLED_MS = 2000;
const SLOWEST_BYTES_PER_MS = 1;

interface Upload {
  /** Until when it has kept up the slowest honest pace. To send a byte now and then does not move this far. */
  keptUpUntil: number;
  giveUp(): void;
}

/** Reads requests' bodies within a fixed amount of memory. An upload may be as slow as it likes while there is room. */
export class Uploads {
  readonly #settings: Settings;
  /** What goes first is large and has stalled. A class's runs are small, and a slow upload keeps coming. */
  readonly #unfinished = new FairShare<Upload>(
    UNFINISHED_BYTES,
    ({ keptUpUntil }, bytes) => bytes * (1 + Math.floor((performance.now() - keptUpUntil) / STALLED_MS)),
  );

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** JSON, whatever type the request claims. */
  read(context: Context<Served>): Promise<unknown> {
    const { incoming } = context.env;
    const address = callerNetwork(incoming, this.#settings);
    const stated = Number(incoming.headers["content-length"] ?? 0);
    // One that states too much is refused unread.
    if (stated > MAX_BODY_BYTES) return readJson(incoming);
    return new Promise((resolve, reject) => {
      const charge = (bytes: number): boolean => {
        const evicted = this.#unfinished.take(address, upload, bytes);
        for (const other of evicted) other.giveUp();
        return !evicted.includes(upload);
      };
      const hear = ({ length }: Buffer): void => {
        upload.keptUpUntil = Math.min(upload.keptUpUntil + length / SLOWEST_BYTES_PER_MS, performance.now());
        if (stated === 0) charge(length);
      };
      const release = (): void => {
        incoming.off("data", hear);
        this.#unfinished.release(address, upload);
      };
      const upload: Upload = {
        keptUpUntil: performance.now(),
        giveUp(): void {
          release();
          // What has arrived is let go with the connection.
          incoming.pause();
          context.header("Connection", "close");
          reject(busy("Too many uploads are unfinished."));
        },
      };
      if (!charge(REQUEST_BYTES + stated)) return;
      readJson(incoming).finally(release).then(resolve, reject);
      incoming.on("data", hear);
    });
  }
}

/** Hono's own limit would leave the connection unusable after a refusal. */
async function readJson(incoming: IncomingMessage): Promise<unknown> {
  const length = incoming.headers["content-length"];
  try {
    return JSON.parse(await getRawBody(incoming, { length, limit: MAX_BODY_BYTES, encoding: "utf8" }));
  } catch (error) {
    if (Object(error).type !== "entity.too.large") throw new Refusal("bad-request", "The body is not JSON.");
    throw new Refusal("too-large", `A request can have up to ${MAX_BODY_BYTES / 1000} kB.`);
  }
}
