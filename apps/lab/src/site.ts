import { fileURLToPath } from "node:url";
import { launchBrowser } from "@core/tooling/browser/launch";
import { Player, type Visit } from "@core/tooling/browser/player";
import { listen, staticSite } from "@core/tooling/serve";

export const SITE_FOLDER: string = fileURLToPath(new URL("../../site/dist", import.meta.url));

/** Opens `path` of the site for `use`, and fails if the page reports an error. */
export type Visitor = <State, Result>(
  path: string,
  visit: Visit,
  use: (player: Player<State>) => Promise<Result>,
) => Promise<Result>;

/** Serves the built site on loopback, with a browser to visit it, for as long as `work` takes. */
export async function withSite<Result>(
  work: (visitor: Visitor) => Promise<Result>,
  browserFlags: readonly string[] = [],
  folder = SITE_FOLDER,
): Promise<Result> {
  const browser = await launchBrowser(browserFlags);
  const server = await listen(staticSite(folder));
  try {
    return await work(
      async <State, Outcome>(path: string, visit: Visit, use: (player: Player<State>) => Promise<Outcome>) => {
        const player = await Player.open<State>(browser, server.url + path, visit);
        const outcome = await use(player);
        await player.close();
        if (player.errors.length > 0) throw new Error(`/${path} reported: ${player.errors.join("; ")}`);
        return outcome;
      },
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
