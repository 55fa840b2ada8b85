import { stat } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";

const POLL_MS = 400;

/** Adds to each page of `site` a script that reloads it once `folder` has been built again. */
export function withReload(site: Hono, folder: string): Hono {
  // The pictures are the last thing that a build writes, and are missing while one runs.
  const version = (): Promise<string> =>
    stat(join(folder, "pictures")).then(
      ({ ctimeMs }) => String(ctimeMs),
      () => "",
    );

  return (
    new Hono()
      .get("/build-version", async (context) => context.text(await version()))
      // A worker that keeps nothing, in place of one that would go on serving the last build.
      .get("/:game/sw.js", (context) => context.body("skipWaiting()", 200, { "Content-Type": "text/javascript" }))
      .all("*", async (context) => {
        // Without its headers, so that the page comes whole and uncompressed.
        const response = await site.fetch(new Request(context.req.url));
        if (!response.ok || !response.headers.get("Content-Type")?.startsWith("text/html")) return response;
        return context.html(`${await response.text()}<script>setInterval(async () => {
        const version = await (await fetch("/build-version")).text();
        if (version && version !== "${await version()}") location.reload();
      }, ${POLL_MS})</script>`);
      })
  );
}
