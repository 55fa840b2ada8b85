import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { testServer } from "../testing/test-server.ts";

const SITE = fileURLToPath(new URL("../../../site/dist", import.meta.url));

test("the short address leads into the game however it is typed, and carries nothing along but a code", async () => {
  const { caller } = await testServer({}, SITE);
  const leadsTo = async (path) => {
    const { headers } = await fetch(caller.url + path, { redirect: "manual" });
    // As if a proxy had put the site under a path.
    return new URL(headers.get("location"), `http://escola.test/jogos/${path}`).href.replace(
      "http://escola.test/jogos/",
      "",
    );
  };
  for (const path of ["sala", "Sala", "SALA/", "sala/nada", "sala/%0d%0aKM7P4", "sala//other.test"])
    expect(await leadsTo(path), path).toBe("fractions/#sala");
  for (const path of ["sala/KM7P4X", "sala/km7-p4x/"]) expect(await leadsTo(path)).toBe("fractions/#sala=KM7P4X");
});

test("the home page offers a way into a room only if the server has rooms", async () => {
  const home = async (environment) => (await fetch((await testServer(environment, SITE)).caller.url)).text();
  expect(await home({})).toMatch(/href="fractions\/#sala"(?! hidden)/);
  expect(await home({ GAMES: "snake" })).not.toContain("#sala");
  expect((await fetch(`${(await testServer({ GAMES: "snake" }, SITE)).caller.url}sala`)).status).toBe(404);
});
