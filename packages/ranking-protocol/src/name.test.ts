import { expect, test } from "vitest";
import { likenessOf, playerOf, readName } from "./name.ts";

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
  ..."👩‍💻 👨‍👩‍👧‍👦 👩🏽‍❤️‍💋‍👨🏿 🏳️‍🌈 ❤️‍🔥 🏴󠁧󠁢󠁳󠁣󠁴󠁿 🇧🇷 👍🏽 1️⃣".split(" "),
  ..."한 \u1112\u119e\u11ab น้ำ ທຳ ｶﾞ स्त्र्य ज़्यों బ్ధి ệ".split(" "),
])("%s is one character", (character) => {
  expect(readName(character.repeat(12))).toEqual({ name: character.repeat(12) });
  expect(readName(`${character.repeat(12)}a`)).toEqual({ problem: "too-long" });
});

test.each([
  ["leading jamo", "", "\u1100"],
  ["vowel jamo", "가", "\u1161"],
  ["closing jamo", "각", "\u11a8"],
  ["Thai vowels", "ก", "\u0e33"],
  ["Thai tones and vowels", "ก", "\u0e48\u0e33"],
  ["Devanagari consonants", "क", "\u094dक"],
  ["voicing signs", "ｶ", "\uff9e"],
  ["skin tones", "👍", "🏽"],
  ["emoji that no font joins", "🐍", "\u200d🐍"],
  ["signs that go before a letter", "", "\u0d4e"],
])("a chain of %s is as long as it looks, though Unicode calls it one grapheme", (_, first, link) => {
  for (const links of [14, Math.floor(198 / link.length)])
    expect(readName(first + link.repeat(links))).toEqual({ problem: "too-long" });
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
  [`ก${"\u0e48".repeat(199)}`, "invisible"],
  ...["🐍\u200d", "\u200d🐍", "🐍\u200da", "🐍\u200d\u200d🐍", "1\ufe0f", "🐍\u{e0067}\u{e007f}"].map((name) => [
    name,
    "invisible",
  ]),
  [`x${"\u0336".repeat(9)}`, "invisible"],
])("name %# is refused", (typed, problem) => {
  expect(readName(typed)).toEqual({ problem });
});

test("letter case makes no new player, but an accent does", () => {
  expect(playerOf("JOÃO")).toBe(playerOf("João"));
  expect(playerOf("Joao")).not.toBe(playerOf("João"));
});

test("a name is like its variants in case, accents, spacing, punctuation and style, and like no other", () => {
  for (const variant of ["ZÉ BOBO", "zebobo", "Zé.Bobo", "_ze-bobo!", "z e\u00a0b o b ô", "ｚｅ ｂｏｂｏ", "𝐙𝐞 𝐁𝐨𝐛𝐨"])
    expect(likenessOf(variant)).toBe(likenessOf("Zé Bobo"));
  expect(likenessOf("straße")).toBe(likenessOf("STRASSE"));
  const others = ["Zé", "Zé Bobo", "Zé Bobo 2", "कि", "कु", "´", "¨", "?", "..."];
  expect(new Set(others.map(likenessOf)).size).toBe(others.length);
});
