import { expect, test } from "vitest";
import { playerOf, readName } from "./name.ts";

test.each([
  ["  João ", "João"],
  ["Joa\u0303o", "João"],
  ["Ana\u00a0 Luísa\n", "Ana Luísa"],
  ["c\u0327".repeat(12), "ç".repeat(12)],
  ["🐍".repeat(12), "🐍".repeat(12)],
  ["eu ❤\ufe0f 🇧🇷 👍🏽", "eu ❤\ufe0f 🇧🇷 👍🏽"],
  ["Nguyễn", "Nguyễn"],
  ["ليلى", "ليلى"],
  ["लक्ष्मी", "लक्ष्मी"],
  ["<b>'\"&=1", "<b>'\"&=1"],
])("%j is kept as %j", (typed, name) => {
  expect(readName(typed)).toEqual({ name });
});

test.each([
  ["", "empty"],
  [" \t\u3000", "empty"],
  ["a".repeat(13), "too-long"],
  ["🐍".repeat(13), "too-long"],
  ["a".repeat(200_000), "too-long"],
  ...[..."\0\t\n\x7f\xad\u034f\u061c\u200b\u200d\u200e\u2028\u202e\u2066\u2800\u3164\ufe0f\ufeff\ue000\u{e0041}"].map(
    (character) => [`a${character}b`, "invisible"],
  ),
  ["a\ud83d", "invisible"],
  ["\u0301a", "invisible"],
  [`x${"\u0336".repeat(9)}`, "invisible"],
])("name %# is refused", (typed, problem) => {
  expect(readName(typed)).toEqual({ problem });
});

test("letter case makes no new player, but an accent does", () => {
  expect(playerOf("JOÃO")).toBe(playerOf("João"));
  expect(playerOf("Joao")).not.toBe(playerOf("João"));
});
