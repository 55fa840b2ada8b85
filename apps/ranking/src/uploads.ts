import type { IncomingMessage } from "node:http";
import type { Context } from "hono";
import getRawBody from "raw-body";
import { FairShare } from "./fair-share.ts";
import { callerNetwork, type Served } from "./guards.ts";
import { busy, Refusal } from "./refusal.ts";
import type { Settings } from "./settings.ts";

const MAX_BODY_BYTES = 256_000;
/** Of all the bodies that have begun to arrive and have not ended. */
export const UNFINISHED_BYTES = 12_000_000;

interface Upload {
  heardAt: number;
  giveUp(): void;
}

/** Reads requests' bodies within a fixed amount of memory. An upload may be as slow as it likes while there is room. */
export class Uploads {
  readonly #settings: Settings;
  /** What goes first is large and has stalled. A class's runs are small, and a slow upload keeps coming. */
  readonly #unfinished = new FairShare<Upload>(
    UNFINISHED_BYTES,
    ({ heardAt }, bytes) => bytes * (1 + performance.now() - heardAt),
  );

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** JSON, whatever type the request claims. */
  read(context: Context<Served>): Promise<unknown> {
    const { incoming } = context.env;
    const address = callerNetwork(incoming, this.#settings);
    return new Promise((resolve, reject) => {
      const count = ({ length }: Buffer): void => {
        upload.heardAt = performance.now();
        for (const evicted of this.#unfinished.take(address, upload, length)) evicted.giveUp();
      };
      const stopCounting = (): void => {
        incoming.off("data", count);
        this.#unfinished.release(address, upload);
      };
      const upload: Upload = {
        heardAt: 0,
        giveUp(): void {
          stopCounting();
          // What has arrived is let go with the connection.
          incoming.pause();
          context.header("Connection", "close");
          reject(busy("Too many uploads are unfinished."));
        },
      };
      readJson(incoming).finally(stopCounting).then(resolve, reject);
      incoming.on("data", count);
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
