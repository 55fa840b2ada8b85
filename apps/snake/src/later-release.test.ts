// The client as a later release might have it: Snake has rules 2 and a new option, and links a new version.
import { sampleServer } from "@core/ranking/testing/samples";
import { storedSamples, stubStorage } from "@core/shell/store-contract";
import { createReplay, verifyReplay } from "@core/snake";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, onTestFinished, test, vi } from "vitest";
import { challengeLink, readLink, runLink } from "./links.ts";
import { Outbox, UPLOADS } from "./ranking/outbox.ts";
import { Server } from "./ranking/server.ts";
import { RECORDS, Saves } from "./saves.ts";

vi.mock("@core/snake", async (real) => (await import("@core/ranking/testing/next-snake")).nextSnake(await real()));
vi.mock("./link-upgrades.ts", async (real) => ({
  LINK_UPGRADES: [...(await real()).LINK_UPGRADES, (fields) => ({ ...fields, upgraded: "yes" })],
}));

const CLASSIC = { mode: "classic", difficulty: "hard" };

test("released links play the games they did, and a new link plays by the new rules", () => {
  const [released] = samplesOf("snake", "links");
  const { options, turns } = readLink(released.run);
  expect(options).toMatchObject({ rules: 1, startLength: 4, handicap: 0 });
  expect(verifyReplay(createReplay(options, turns))).toMatchObject({ status: "won", score: released.score });
  expect(readLink(released.challenge)).toEqual({ kind: "challenge", options, score: released.score });

  const replay = createReplay(CLASSIC, ["left"]);
  expect(replay.options).toMatchObject({ rules: 2, startLength: 6 });
  expect(runLink(replay)).toMatch(/^#run=3&/);
  expect(readLink(runLink(replay))).toEqual({ kind: "run", options: replay.options, turns: ["left"] });
  expect(() => challengeLink({ handicap: 1 }, 5)).toThrow("another game");
});

test("released records stay those of rules 1, beside the records of rules 2", () => {
  stubStorage({ [RECORDS.key]: storedSamples("snake", RECORDS.key).find(({ version }) => version === 1) });
  expect(new Saves().bestOf("journey", "hard")).toBeUndefined();
  new Saves().record({ rules: 2, mode: "journey", difficulty: "hard", score: 9000, stage: 2 });
  expect(new Saves().bestOf("journey", "hard")).toMatchObject({ score: 9000, stage: 2 });
  expect(new Saves().bestOf("journey", "hard", 1)).toMatchObject({ score: 4210, stage: 12 });
});

test("a released queued score goes on the board of rules 1, while tickets and boards are those of rules 2", async () => {
  const { caller } = await sampleServer(1);
  const server = new Server(`${caller.url}api/`);
  stubStorage({ [UPLOADS.key]: samplesOf("ranking", "uploads")[0] });
  const heard = vi.fn();
  await new Outbox(server, heard, heard).retry();
  expect(heard.mock.calls).toMatchObject([[{ kind: "answered" }, expect.any(String)]]);
  expect((await caller.top("journey/normal")).map(({ name }) => name)).toContain("Duda");
  expect((await server.standings({ mode: "journey", difficulty: "normal" })).value).toEqual({ rules: 2, scores: [] });
  expect((await server.issue(CLASSIC)).value).toMatchObject({ rules: 2 });
});

test("the board of a released server, which ignores the rules asked for, is not shown as that of rules 2", async () => {
  const fetching = vi.spyOn(globalThis, "fetch").mockResolvedValue(Response.json({ scores: [] }));
  onTestFinished(() => fetching.mockRestore());
  expect(await new Server("/api/").standings(CLASSIC)).toEqual({ kind: "unreachable" });
});
