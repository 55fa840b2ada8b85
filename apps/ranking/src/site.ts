import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withRanking } from "@core/ranking-protocol/page";
import { staticSite } from "@core/tooling/serve";
import { type Handler, Hono } from "hono";

/** The static site, less the hidden games, and with Snake's page told where this leaderboard is. */
export function servedSite(folder: string, hiddenGames: readonly string[]): Hono {
  const page =
    (path: string, edit: (text: string) => string): Handler =>
    async (context): Promise<Response> => {
      context.header("Cache-Control", "no-cache");
      return context.html(edit(await readFile(join(folder, path), "utf8")));
    };
  const withoutHidden = (home: string): string =>
    home.replace(/<a class="(?:game|door)" href="(\w+)\/.*?<\/a>/gs, (card, game) => (hiddenGames.includes(game) ? "" : card));

  return new Hono()
    .use(async (context, next) => {
      // By word and not by folder, because a disk may find the same file by other spellings of its path.
      const words = context.req.path.toLowerCase().split(/[^a-z]+/);
      return words.some((word) => hiddenGames.includes(word)) ? context.notFound() : next();
    })
    .on("GET", ["/", "/index.html"], page("index.html", withoutHidden))
    .on(
      "GET",
      ["/snake/", "/snake/index.html"],
      page("snake/index.html", (text) => withRanking(text, "../api/")),
    )
    .route("/", staticSite(folder));
}
