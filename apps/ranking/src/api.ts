import { type Context, Hono } from "hono";
import { cors } from "hono/cors";
import { callerNetwork, checkAdmin, limited, type Served } from "./guards.ts";
import type { Leaderboard } from "./leaderboard.ts";
import { Refusal } from "./refusal.ts";
import { readBoardRequest, readId, readRunRequest, readSubmission } from "./requests.ts";
import type { Rooms } from "./rooms/rooms.ts";
import { roomRoutes } from "./rooms/routes.ts";
import type { Settings } from "./settings.ts";
import { Uploads } from "./uploads.ts";

/** How long a browser may remember that it is allowed to ask. */
const PREFLIGHT_SECONDS = 7200;

/** The routes, to be put under `/api`. With no leaderboard, the rooms still work. */
export function api(opened: Leaderboard | undefined, rooms: Rooms, settings: Settings): Hono<Served> {
  const leaderboard = (): Leaderboard => {
    if (opened) return opened;
    throw new Refusal(
      "no-leaderboard",
      "There is no leaderboard, because its database library does not load on the server.",
    );
  };
  const reads = limited("reads", settings);
  const uploads = new Uploads(settings);
  const crossOrigin = cors({
    origin: settings.allowedOrigins,
    allowMethods: ["GET", "POST"],
    exposeHeaders: ["Retry-After"],
    maxAge: PREFLIGHT_SECONDS,
  });

  return new Hono<Served>()
    .onError(explain)
    .use((context, next) => {
      context.header("Cache-Control", "no-store");
      context.header("X-Content-Type-Options", "nosniff");
      return settings.allowedOrigins.length > 0 ? crossOrigin(context, next) : next();
    })
    .post("/runs", limited("tickets", settings), async (context) => {
      const { board, rules } = readRunRequest(await uploads.read(context));
      return context.json(leaderboard().issue(board, rules), 201);
    })
    .post("/scores", limited("scores", settings), async (context) => {
      const address = callerNetwork(context.env.incoming, settings);
      const { receipt, isNew } = await leaderboard().submit(await uploads.read(context).then(readSubmission), address);
      return context.json(receipt, isNew ? 201 : 200);
    })
    .get("/scores/:mode/:difficulty", reads, (context) =>
      context.json(leaderboard().standings(readBoardRequest(context.req.param(), context.req.query()))),
    )
    .get("/replays/:id", reads, (context) =>
      context.body(leaderboard().replay(readId(context.req.param("id"))), 200, { "Content-Type": "application/json" }),
    )
    .delete("/scores/:id", limited("wrongKeys", settings), async (context) => {
      checkAdmin(context, settings);
      await leaderboard().remove(readId(context.req.param("id")));
      return context.body(null, 204);
    })
    .get("/health", async (context) => {
      await leaderboard().checkHealth();
      return context.json({ status: "ok" });
    })
    .route("/", settings.hiddenGames.includes("fractions") ? new Hono<Served>() : roomRoutes(rooms, uploads, settings))
    .all("*", () => {
      throw new Refusal("not-found", "There is no such route.");
    });
}

function explain(error: Error, context: Context): Response {
  if (error instanceof Refusal) {
    if (error.waitSeconds !== undefined) context.header("Retry-After", String(error.waitSeconds));
    return context.json({ error: error.code, message: error.message }, error.status);
  }
  console.error(error);
  return context.json({ error: "internal", message: "The server failed. Its log says why." }, 500);
}
