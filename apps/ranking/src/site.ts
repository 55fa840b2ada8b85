import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withRanking } from "@core/ranking-protocol/page";
import { readCode } from "@core/room-protocol/code";
import { JOIN_PATH, withRooms, withWayIn } from "@core/room-protocol/page";
import { withoutGames } from "@core/tooling/games";
import { RETIRED_PAGE, RETIRED_WORKER } from "@core/tooling/retired";
import { staticSite } from "@core/tooling/serve";
import { type Handler, Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";

/** The static site, less the hidden games, and with the games' pages told where this server is. */
export function servedSite(folder: string, hiddenGames: readonly string[], hasLeaderboard: boolean): Hono {
  const page =
    (path: string, edit: (text: string) => string): Handler =>
    async (context): Promise<Response> => {
      context.header("Cache-Control", "no-cache");
      return context.html(edit(await readFile(join(folder, path), "utf8")));
    };
  const hasRooms = !hiddenGames.includes("fractions");

  return new Hono()
    .use(headAsGet, compress(), etag({ weak: true }), hiding(hiddenGames))
    .on(
      "GET",
      ["/", "/index.html"],
      page("index.html", (text) => withoutGames(withWayIn(text), hiddenGames)),
    )
    .on(
      "GET",
      ["/fractions/", "/fractions/index.html"],
      page("fractions/index.html", (text) => withRooms(text, "../api/")),
    )
    .get("*", async (context, next) => {
      const target = hasRooms && joinTarget(context.req.path);
      return target ? context.redirect(target) : next();
    })
    .on(
      "GET",
      ["/snake/", "/snake/index.html"],
      page("snake/index.html", (text) => (hasLeaderboard ? withRanking(text, "../api/") : text)),
    )
    .route("/", staticSite(folder));
}

/** An ETag is made from the body, which a HEAD would not have. Hono drops the body afterwards. */
const headAsGet: MiddlewareHandler = (context, next) => {
  const { method, url, headers } = context.req.raw;
  if (method === "HEAD") context.req.raw = new Request(url, { headers });
  return next();
};

/** Answers for the folder and the picture of each of `games`. */
function hiding(games: readonly string[]): MiddlewareHandler {
  return async (context, next) => {
    // By the first word and not by the exact name, because a disk may find the same file by other spellings of its path.
    const [, game = "", rest] = context.req.path.toLowerCase().match(/^\W*(?:pictures\W+)?([a-z]+)(.*)/s) ?? [];
    if (!games.includes(game)) return next();
    context.header("Cache-Control", "no-cache");
    if (rest === "/sw.js") return context.body(RETIRED_WORKER, 200, { "Content-Type": "text/javascript" });
    return rest === "/" || rest === "/index.html" ? context.html(RETIRED_PAGE, 404) : context.notFound();
  };
}

/** Where the short address on the projector leads, however a child capitalises it. Relative, for a proxy's sub-path. */
function joinTarget(path: string): string | undefined {
  const [, first, ...rest] = path.split("/");
  if (first?.toLowerCase() !== JOIN_PATH) return undefined;
  const reading = readCode(rest[0] ?? "");
  return `./${"../".repeat(rest.length)}fractions/#${JOIN_PATH}${reading.problem ? "" : `=${reading.code}`}`;
}
