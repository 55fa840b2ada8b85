import { readFileSync } from "node:fs";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { readLink } from "../links.ts";
import { en } from "../words/en.ts";
import { pt } from "../words/pt.ts";
import { dailyText } from "./daily-text.ts";
import { hashInFile, linkFile } from "./link-file.ts";
import { sharingWords } from "./words.ts";

const FILE = readFileSync(new URL("../../../../fixtures/snake/v1/link-file.txt", import.meta.url), "utf8");
const { race } = samplesOf("snake", "links").find((sample) => sample.race);

test.each([
  ["as it was saved", FILE],
  ["in English", linkFile(sharingWords(en).fileNote, `https://example.org/${race}`)],
  ["saved again on Windows", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["wrapped by a mail program", FILE.replace(/.{72}/g, "$&\r\n")],
  ["with words before and after the link", `Race #1 of 3!\n${FILE}\nSent from my phone`],
  ["signed on the next line", `${FILE}2 fast 4 you`],
])("a link's file opens %s", (_, text) => {
  expect(hashInFile(text)).toBe(race);
});

test("a file cut short anywhere is refused", () => {
  for (let end = 0; end < FILE.trim().length; end++)
    expect(readLink(hashInFile(FILE.slice(0, end)))?.kind ?? "broken").toBe("broken");
});

test("a daily result is four short lines", () => {
  const text = (words, stage) => dailyText(words, "2026-12-29", { stage, score: 4210 }, 3, "https://example.org/");
  expect(text(en, 13)).toBe(
    "Snake VS · Daily challenge · Dec 29\n■■■■■ ■■■■■ ■■×\nStage 13 · 4,210 pts · 3-day streak\nhttps://example.org/",
  );
  expect(text(pt, 1)).toContain("Desafio do dia · 29 de dez.\n×\nFase 1 · 4.210 pts · 3 dias seguidos");
  expect(text(en, 5000).length).toBeLessThan(160);
});
