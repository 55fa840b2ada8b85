import { expect, test } from "vitest";
import { ChatTooLong, findHandIns, MAX_CHAT_CODES, MAX_CHAT_LENGTH } from "./chat.ts";
import { encodeHandIn } from "./code.ts";

const play = { seed: 5, isOver: true, picks: Array(30).fill(1), seconds: Array(20).fill(9) };
const [ANA, BIA] = ["Ana", "Bia"].map((name) => encodeHandIn({ lesson: 9, name, startedAt: 1_800_000_000, play }));
const namesIn = (text) => findHandIns(text).map(({ reading }) => reading.handIn?.name ?? reading.problem);

test.each([
  ["Android, pt-BR", "09/03/2026 14:05", (when) => `${when} - `],
  ["Android, pt-BR, 12 hours", "09/03/2026 2:05 da tarde", (when) => `${when} - `],
  ["Android, en-US", "3/9/26, 2:05\u202fPM", (when) => `${when} - `],
  ["Android, en-GB", "09/03/2026, 14:05", (when) => `${when} - `],
  ["Android, copied", "9/3 14:05", (when) => `[${when}] `],
  ["iPhone, pt-BR", "09/03/2026, 14:05:33", (when) => `\u200e[${when}] `],
  ["iPhone, en-US, not a contact", "3/9/26, 2:05:33\u202fPM", (when) => `[${when}] ~\u202f`],
  ["WhatsApp Web", "14:05, 09/03/2026", (when) => `[${when}] `],
  ["WhatsApp Web, en-US", "2:05 PM, 3/9/2026", (when) => `[${when}] `],
])("a chat from %s gives each code with its sender", (_, when, opening) => {
  const chat = [
    `\ufeff${opening(when)}Prof. Lu: Tarefa: https://escola.test/fractions/#lesson=3.eJw-x_y 📚`,
    `${opening(when)}Mãe da Ana: Ana entregou “Treino: 1/2”:`,
    ANA,
    `${opening(when)}Pai: <Mídia oculta>`,
    `${opening(when)}\u202a+55 11 91234‑5678\u202c: segue ${BIA.slice(0, 40)}… Ler mais`,
  ].join("\r\n");
  const found = findHandIns(chat);
  expect(found.map(({ message }) => message)).toEqual(
    ["Mãe da Ana", "+55 11 91234‑5678"].map((sender) => ({ sender, when: when.replace("\u202f", " ") })),
  );
  expect(found.map(({ line, reading }) => [line, reading.handIn?.name, reading.problem, reading.name])).toEqual([
    [3, "Ana", undefined, undefined],
    [5, undefined, "cut", "Bia"],
  ]);
});

test.each([
  ["between marks", `*${ANA}* e "${BIA}".`],
  ["with words straight after", `${ANA}obrigada\n${BIA}ok`],
  ["with nothing between", ANA + BIA],
  ["broken into lines", `${ANA.replace(/.{30}/g, "$&\n")}\nAbraços\n${BIA}`],
  ["with an invisible break", `${ANA.replace(/.{30}/g, "$&\u200b")} ${BIA}`],
  ["with the start in small letters", `${ANA.replace("ILHA", "Ilha")} ${BIA}`],
])("codes are read %s", (_, text) => {
  expect(namesIn(text)).toEqual(["Ana", "Bia"]);
});

test("a cut code stays cut whatever is on the next line, and chatter is no code", () => {
  expect(namesIn(`${ANA.slice(0, -3)}\nobrigada\nA ilha 1 - a da praia - é fácil`)).toEqual(["cut"]);
});

test("a chat past the limits is refused, and one at them is read", () => {
  expect(() => findHandIns(" ".repeat(MAX_CHAT_LENGTH + 1))).toThrow(ChatTooLong);
  expect(() => findHandIns("ILHA1-A ".repeat(MAX_CHAT_CODES + 1))).toThrow(ChatTooLong);
  expect(namesIn(`${"[1:11 1/1/1 ".repeat(160_000)}\n${ANA}`)).toEqual(["Ana"]);
});
