import { expect, test } from "vitest";
import { readShortcut } from "./shortcuts.ts";

test.each([
  ["localhost", "?stage=7", { startStage: 7, auto: false }],
  ["127.0.0.1", "?stage=7&auto=1&seed=0", { startStage: 7, auto: true, seed: 0 }],
  ["[::1]", "?auto=1", { startStage: 1, auto: true }],
  ["localhost", "?stage=seven", undefined],
  ["localhost", "?stage=99999999999", undefined],
  ["localhost.example.org", "?stage=7&auto=1", undefined],
  ["192.0.2.1", "?stage=7", undefined],
])("on %s, %s gives %j", (hostname, search, shortcut) => {
  expect(readShortcut({ hostname, search })).toEqual(shortcut);
});
