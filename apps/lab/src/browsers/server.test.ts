import { launch } from "@core/ranking/testing/process";
import { scratchFolder } from "@core/ranking/testing/test-server";
import { DrivenPage, WINDOWS } from "@core/tooling/browser/drivers/driven-page";
import { testDriver } from "@core/tooling/browser/drivers/test-driver";
import { expect, onTestFinished, test } from "vitest";
import { SITE_FOLDER } from "../site.ts";
import { holdALesson, rankARun } from "./server-walks.ts";

const drivers = { firefox: testDriver("firefox"), webkit: testDriver("webkit") };
const passOn = async () => undefined;

async function served(driver, window, use) {
  const server = await launch({ DATA_DIR: scratchFolder() }, { flags: ["--site", SITE_FOLDER] });
  onTestFinished(() => server.stop());
  const site = new URL(server.url);
  await DrivenPage.use(driver, site, window, (page) => use(page, site));
}

test.for(["firefox", "webkit"])("a run of Snake in %s gets onto the leaderboard", async (name, { skip }) => {
  await served((await drivers[name]()) ?? skip(), WINDOWS.narrow, async (page) => {
    expect(await rankARun(page, "Ana", passOn)).toMatch(/^1 Ana Nível 1 \d+$/);
  });
});

test("a teacher in Firefox sees the answer of a pupil in WebKit", async ({ skip }) => {
  const [hers, theirs] = [(await drivers.firefox()) ?? skip(), (await drivers.webkit()) ?? skip()];
  await served(hers, WINDOWS.wide, (teacher, site) =>
    DrivenPage.use(theirs, site, WINDOWS.narrow, async (pupil) => {
      expect(await holdALesson(teacher, pupil, passOn)).toBe("AnaDesafio 2 de 20");
    }),
  );
});
