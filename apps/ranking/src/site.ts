import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withRanking } from "@core/ranking-protocol/page";
import { readCode } from "@core/room-protocol/code";
import { JOIN_PATH, withRooms, withWayIn } from "@core/room-protocol/page";
import { staticSite } from "@core/tooling/serve";
import { type Handler, Hono } from "hono";

/** The static site, less the hidden games, and with the games' pages told where this server is. */
export function servedSite(folder: string, hiddenGames: readonly string[], hasLeaderboard: boolean): Hono {
  const page =
    (path: string, edit: (text: string) => string): Handler =>
    async (context): Promise<Response> => {
      context.header("Cache-Control", "no-cache");
      return context.html(edit(await readFile(join(folder, path), "utf8")));
    };
  const hasRooms = !hiddenGames.includes("fractions");
  const withoutHidden = (home: string): string =>
    home.replace(/<a class="(?:game|door)" href="(\w+)\/.*?<\/a>/gs, (card, game) =>
      hiddenGames.includes(game) ? "" : card,
    );

  return new Hono()
    .use(async (context, next) => {
      // By word and not by folder, because a disk may find the same file by other spellings of its path.
      const words = context.req.path.toLowerCase().split(/[^a-z]+/);
      return words.some((word) => hiddenGames.includes(word)) ? context.notFound() : next();
    })
    .on(
      "GET",
      ["/", "/index.html"],
      page("index.html", (text) => withoutHidden(withWayIn(text))),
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

/** Where the short address on the projector leads, however a child capitalises it. Relative, for a proxy's sub-path. */
function joinTarget(path: string): string | undefined {
  const [, first, ...rest] = path.split("/");
  if (first?.toLowerCase() !== JOIN_PATH) return undefined;
  const reading = readCode(rest[0] ?? "");
  return `./${"../".repeat(rest.length)}fractions/#${JOIN_PATH}${reading.problem ? "" : `=${reading.code}`}`;
}
