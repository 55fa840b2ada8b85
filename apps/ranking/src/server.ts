import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withRanking } from "@core/ranking-protocol/page";
import { type Listener, listen, staticSite } from "@core/tooling/serve";
import { Hono } from "hono";
import { api } from "./api.ts";
import { Leaderboard } from "./leaderboard.ts";
import { withReload } from "./reload.ts";
import type { Settings } from "./settings.ts";

export interface Extras {
  /** The folder of a built site, to serve on the same port. */
  readonly site?: string;
  /** Whether its pages reload when it is built again. */
  readonly reload?: boolean;
  readonly now?: () => number;
}

export async function startServer(settings: Settings, { site, reload, now }: Extras = {}): Promise<Listener> {
  const leaderboard = new Leaderboard(settings.dataDir, now);
  const app = new Hono().route("/api", api(leaderboard, settings));
  if (site) app.route("/", reload ? withReload(rankedSite(site), site) : rankedSite(site));
  try {
    const { url, close } = await listen(app, settings.port, settings.host);
    return { url, close: () => close().then(() => leaderboard.close()) };
  } catch (error) {
    await leaderboard.close();
    throw error;
  }
}

/** The static site, with Snake's page told where this leaderboard is. */
function rankedSite(folder: string): Hono {
  return new Hono()
    .on("GET", ["/snake/", "/snake/index.html"], async (context) => {
      context.header("Cache-Control", "no-cache");
      return context.html(withRanking(await readFile(join(folder, "snake", "index.html"), "utf8"), "../api/"));
    })
    .route("/", staticSite(folder));
}
