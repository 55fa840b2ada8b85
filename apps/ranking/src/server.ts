import type { Listener } from "@core/tooling/serve";
import { Hono } from "hono";
import { api } from "./api.ts";
import { CONNECTION_LIMITS, Connections } from "./connections.ts";
import { Leaderboard } from "./leaderboard.ts";
import { withReload } from "./reload.ts";
import { Rooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";
import { servedSite } from "./site.ts";

/** How long requests in flight have to finish, and then to be refused. Docker kills a server after 10 s. */
const STOPPING_MS = { toFinish: 7000, toRefuse: 500 };

export interface Extras {
  /** The folder of a built site, to serve on the same port. */
  readonly site?: string;
  /** Whether its pages reload when it is built again. */
  readonly reload?: boolean;
  /** Serves all but the leaderboard, and opens no database. */
  readonly withoutLeaderboard?: boolean;
  readonly now?: () => number;
  /** For tests, which cannot wait for the usual ones. */
  readonly limits?: Partial<typeof CONNECTION_LIMITS>;
}

export async function startServer(settings: Settings, extras: Extras = {}): Promise<Listener> {
  const { site, reload, withoutLeaderboard, now, limits } = extras;
  const leaderboard = withoutLeaderboard ? undefined : new Leaderboard(settings.dataDir, now);
  const rooms = new Rooms(now);
  const app = new Hono().route("/api", api(leaderboard, rooms, settings));
  if (site) {
    const pages = servedSite(site, settings.hiddenGames, leaderboard !== undefined);
    app.route("/", reload ? withReload(pages, site) : pages);
  }
  const connections = new Connections(app, { ...CONNECTION_LIMITS, ...limits });
  const close = async (): Promise<void> => {
    rooms.stop();
    await connections.drain(STOPPING_MS.toFinish);
    await leaderboard?.stopVerifying();
    await connections.close(STOPPING_MS.toRefuse);
    await leaderboard?.close();
  };
  try {
    return { url: await connections.listen(settings.port, settings.host), close };
  } catch (error) {
    await close();
    throw error;
  }
}
