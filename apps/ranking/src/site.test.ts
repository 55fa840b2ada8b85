import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { newSecret } from "@core/room-protocol/secret";
import { expect, onTestFinished, test } from "vitest";
import { withReload } from "./reload.ts";
import { servedSite } from "./site.ts";
import { Caller } from "./testing/caller.ts";
import { launch } from "./testing/process.ts";
import { scratchFolder, testServer } from "./testing/test-server.ts";

const SITE = fileURLToPath(new URL("../../site/dist", import.meta.url));
const GZIP = { "Accept-Encoding": "gzip, deflate" };

/** As it comes over the wire: not decompressed, and not redirected. */
async function ask(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test.each(["", "snake/", "pet/", "fractions/main.js", "snake/main.css", "pet/sw.js"])(
  "/%s is compressed for whoever accepts that, and is not sent again to whoever has it",
  async (path) => {
    const url = (await testServer({}, SITE)).caller.url + path;
    const [plain, packed] = [await ask(url), await ask(url, GZIP)];
    expect([plain.status, plain.headers["content-encoding"]]).toEqual([200, undefined]);
    expect(packed.headers).toMatchObject({
      "content-encoding": "gzip",
      vary: "Accept-Encoding",
      "cache-control": "no-cache",
    });
    expect(packed.headers["content-type"]).toBe(plain.headers["content-type"]);
    expect(gunzipSync(packed.body).equals(plain.body)).toBe(true);
    const again = await ask(url, { ...GZIP, "If-None-Match": packed.headers.etag });
    expect([again.status, again.body.length]).toEqual([304, 0]);
    expect((await fetch(url, { method: "HEAD", headers: GZIP })).headers.get("ETag")).toBe(packed.headers.etag);
  },
);

test("a script is sent as the build compressed it, and a picture as it is", async () => {
  const { url } = (await testServer({}, SITE)).caller;
  for (const [path, file] of [
    ["snake/main.js", "snake/main.js.gz"],
    ["pictures/snake.webp", "pictures/snake.webp"],
  ])
    expect((await ask(url + path, GZIP)).body.equals(readFileSync(join(SITE, file))), path).toBe(true);
});

test("what has changed is sent again, be it a file or the games that the home page lists", async () => {
  const folder = scratchFolder();
  const { url } = (await testServer({}, folder)).caller;
  writeFileSync(join(folder, "main.js"), "old");
  const { etag } = (await ask(`${url}main.js`)).headers;
  writeFileSync(join(folder, "main.js"), "new");
  expect(String((await ask(`${url}main.js`, { "If-None-Match": etag })).body)).toBe("new");

  const home = async (GAMES, headers) => ask((await testServer({ GAMES }, SITE)).caller.url, headers);
  const had = { "If-None-Match": (await home("")).headers.etag };
  expect([(await home("", had)).status, (await home("snake", had)).status]).toEqual([304, 200]);
});

test("a game's address without its slash is redirected by a reply that ends", async () => {
  const { url } = (await testServer({}, SITE)).caller;
  const { status, headers, body } = await ask(`${url}snake?from=chat`, GZIP);
  expect([status, headers.location, body.length]).toEqual([308, "./snake/?from=chat", 0]);
  expect(headers["content-length"] ?? "0").toBe("0");
  expect((await ask(`${url}chess`)).status).toBe(404);
});

test("hiding a game hides no file of another whose name happens to spell it", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "snake"));
  writeFileSync(join(folder, "snake/chunk-PET4QRST.js"), "");
  expect((await servedSite(folder, ["pet"], true).request("/snake/chunk-PET4QRST.js")).status).toBe(200);
});

test("a page that reloads itself is still a page", async () => {
  const response = await withReload(servedSite(SITE, [], true), SITE).request("/", { headers: GZIP });
  expect(await response.text()).toMatch(/<title>Fliperama<\/title>.*build-version/s);
});

test("where libsql does not load, the games and the rooms are served, and it says why there is no leaderboard", async () => {
  const DATA_DIR = scratchFolder();
  const nodeFlags = ["--no-addons"];
  const { greeting, url, stop } = await launch({ DATA_DIR }, { nodeFlags, flags: ["--site", SITE] });
  onTestFinished(() => stop());
  expect(greeting).toMatch(/no leaderboard: .*libsql.*addons is disabled/);
  expect(await (await fetch(`${url}snake/`)).text()).toContain('<meta name="ranking" content="">');
  const caller = new Caller(url);
  expect((await caller.ask("POST", "rooms", { lesson: "a" }, { Authorization: `Bearer ${newSecret()}` })).status).toBe(
    201,
  );
  for (const path of ["health", "scores/classic/hard"])
    expect(await caller.ask("GET", path)).toMatchObject({ status: 503, body: { error: "no-leaderboard" } });
  expect([await stop(), readdirSync(DATA_DIR)]).toEqual([0, []]);
  await expect(launch({ DATA_DIR }, { nodeFlags })).rejects.toThrow(/Cannot start: .*libsql/);
});
