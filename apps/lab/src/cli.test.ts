import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "@core/tooling/browser/launch";
import { expect, test } from "vitest";
import { lab, scratchFolder } from "./run-lab.ts";

test.skipIf(!findBrowser())("tour saves each picture and a contact sheet, and reports them as JSON", () => {
  const out = scratchFolder();
  const { status, stdout, stderr } = lab(["tour", "--page", "home", "--device", "desktop", "--out", out, "--json"]);
  expect(status).toBe(0);
  expect(stderr).toContain("home on desktop");
  expect(JSON.parse(stdout)).toEqual({ sheets: [join(out, "home-desktop.png")] });
  expect(readdirSync(join(out, "home-desktop"))).toEqual(["home.png"]);
});

test.each([
  ["tour --device watch", "Allowed choices are phone-portrait"],
  ["bench --frames 1.5", "It must be a whole number of 1 or more."],
  ["tour", "No Chromium, Chrome or Edge was found."],
  ["audit --shard 3/2", "It must be like 2/5"],
  ["stage 0", "It must be a whole number of 1 or more."],
  ["dance", "unknown command"],
])("`%s` fails and says why", (line, message) => {
  const { status, stdout, stderr } = lab(line.split(" "), { BROWSER_PATH: "no-such-browser" });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});
