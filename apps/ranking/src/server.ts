import { type Listener, listen } from "@core/tooling/serve";
import { Hono } from "hono";
import { api } from "./api.ts";
import { Leaderboard } from "./leaderboard.ts";
import { withReload } from "./reload.ts";
import { Rooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";
import { servedSite } from "./site.ts";

export interface Extras {
  /** The folder of a built site, to serve on the same port. */
  readonly site?: string;
  /** Whether its pages reload when it is built again. */
  readonly reload?: boolean;
  readonly now?: () => number;
}

export async function startServer(settings: Settings, { site, reload, now }: Extras = {}): Promise<Listener> {
  const leaderboard = new Leaderboard(settings.dataDir, now);
  const rooms = new Rooms(now);
  const release = async (): Promise<void> => {
    rooms.stop();
    await leaderboard.close();
  };
  const app = new Hono().route("/api", api(leaderboard, rooms, settings));
  if (site) {
    const pages = servedSite(site, settings.hiddenGames);
    app.route("/", reload ? withReload(pages, site) : pages);
  }
  try {
    const { url, close } = await listen(app, settings.port, settings.host);
    return { url, close: () => close().then(release) };
  } catch (error) {
    await release();
    throw error;
  }
}
