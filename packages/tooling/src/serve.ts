import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** Longer than a live room's pupil ever waits between requests, so that each keeps one connection. Node's own is 5 s. */
const KEEP_ALIVE_MS = 15_000;
const LOOPBACK = "127.0.0.1";

export interface Listener {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a built folder as a plain static host would, under `base` (empty, or a path such as `/school/games`). */
export function staticSite(folder: string, base = ""): Hono {
  return new Hono().get(
    `${base}/*`,
    async (context, next) => {
      // A page's relative links only work from an address that ends with a slash.
      const { pathname, search } = new URL(context.req.url);
      const name = pathname.slice(pathname.lastIndexOf("/") + 1);
      const isFolder = /^[\w-]+$/.test(name) && existsSync(join(folder, pathname.slice(base.length), "index.html"));
      if (isFolder) return context.redirect(`./${name}/${search}`, 308);
      // Most names carry no hash, so a browser must ask again after every rebuild.
      context.header("Cache-Control", "no-cache");
      return next();
    },
    serveStatic({ root: folder, precompressed: true, rewriteRequestPath: (path) => path.slice(base.length) }),
  );
}

/** Starts a server for a test or for the lab, on a free loopback port. */
export async function listen(app: Pick<Hono, "fetch">): Promise<Listener> {
  const server = serve({
    fetch: app.fetch,
    port: 0,
    hostname: LOOPBACK,
    serverOptions: { keepAliveTimeout: KEEP_ALIVE_MS },
  }) as Server;
  await once(server, "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
