import { advance, choicesOf, createGame, LEVELS, solveLevel } from "@core/fractions/adventure";
import { expect, test } from "vitest";
import { withNewClass, withNewLesson } from "../../gradebook/library.ts";
import { withHandIns } from "../../gradebook/receive.ts";
import { played } from "../../gradebook/simulated-class.ts";
import { encodeHandIn } from "../../hand-in/code.ts";
import { levelPlayOf, playOf } from "../../hand-in/hand-in.ts";
import { NEWEST_RULES } from "../../lessons/plan.ts";
import { Register } from "./register.ts";
import { classProgress, STUCK, standingsOf } from "./standings.ts";
import { placeOf, remarksOn, troubleOf } from "./words.ts";

const SETTINGS = { title: "", lives: null, rules: NEWEST_RULES };
const QUESTION = { prompt: "1/2 + 1/2 = ?", options: ["1", "2/4", "2"], answer: 0, hint: "" };
const QUIZ = { ...SETTINGS, questions: Array(5).fill(QUESTION) };
const [LESSON, OTHER_LESSON] = [10, 11];

/** A teacher's page with a room open, which is sent letters as a pupil's page would write them. */
function room(plan = QUIZ, names = ["Ana", "Bia", "Caio"]) {
  let book = withNewClass({ classes: [] }, { id: 1, name: "5º A", year: 5, names });
  for (const id of [OTHER_LESSON, LESSON]) book = withNewLesson(book, 1, { id, createdAt: 0, plan });
  const register = new Register(LESSON, (handIns) => {
    const received = withHandIns(book, handIns, { now: 0 });
    book = received.book;
    return received.receipts;
  });
  const present = new Set();
  const removed = [];
  let clock = 0;
  function send(pupil, topic, text, revision = ++clock) {
    present.add(pupil);
    register.take({ letters: [{ pupil, topic, text, revision, ageMs: 0 }], present: [...present] }, 0);
  }
  const standings = (now = 0) =>
    standingsOf(book.classes[0], book.classes[0].lessons[0], register.attendees, now, removed);
  const hands = (name, play, { lesson = LESSON, device = name, revision } = {}) =>
    send(device, `game-${play.seed}`, encodeHandIn({ lesson, name, startedAt: 0, play }), revision);
  return {
    send,
    hands,
    standings,
    removed,
    book: () => book,
    joins: (name, device = name) => send(device, "name", name),
    answers: (name, picks, { seed = 1, ...how } = {}) => {
      const left = [...picks];
      hands(name, playOf(played(plan, seed, () => left.shift(), picks.length)), how);
    },
    leaves(device) {
      present.delete(device);
      register.take({ letters: [], present: [...present] }, 0);
    },
    returns(device, now) {
      present.add(device);
      register.take({ letters: [], present: [...present] }, now);
    },
    /** Each pupil's tile, in words. */
    board(now = 0) {
      const all = standings(now);
      const words = (pupil) => [
        placeOf(pupil, all),
        ...remarksOn(pupil),
        ...(pupil.trouble ? [troubleOf(pupil.trouble)] : []),
      ];
      return Object.fromEntries(all.pupils.map((pupil) => [pupil.name, words(pupil).join(" | ")]));
    },
  };
}

test("the board has the whole class by name, and says who has joined, where each is and who has finished", () => {
  const { joins, answers, board, standings } = room(QUIZ, ["Caio", "Ângela", "Bia", "Davi"]);
  joins("angela");
  answers("Bia", [0, 1, 0]);
  answers("Caio", [0, 0, 1, 0, 0, 0]);
  expect(Object.entries(board())).toEqual([
    ["Ângela", "Entrou"],
    ["Bia", "Desafio 3 de 5"],
    ["Caio", "Terminou: 4 certas"],
    ["Davi", "Não entrou"],
  ]);
  expect(classProgress(standings())).toEqual({ joined: 3, share: 7 / 15 });
});

test.each([
  [[1], "Desafio 1 de 5"],
  [[1, 2], "Desafio 1 de 5 | errou 2 vezes a mesma."],
  [[1, 2, 0], "Desafio 2 de 5"],
  [[1, 0, 1, 0], "Desafio 3 de 5"],
  [[0, 1, 0, 1, 0, 1, 0], "Desafio 5 de 5 | errou as últimas 3."],
  [[1, 0, 1, 0, 1, 0, 0], "Desafio 5 de 5"],
  [[1, 0, 1, 0, 1, 0, 1, 0, 1, 0], "Terminou: 0 certas"],
])("after the picks %j, where 0 is right, a pupil is at %j", (picks, words) => {
  const { answers, board } = room();
  answers("Ana", picks);
  expect(board().Ana).toBe(words);
});

test("a pupil who has lost her lives is stuck until she starts again, and starting again takes nothing from the class", () => {
  const { answers, board, standings } = room({ ...QUIZ, lives: 3 });
  answers("Ana", [0, 0, 1, 2, 0, 1]);
  expect(board().Ana).toBe("Desafio 4 de 5 | perdeu todas as vidas.");
  answers("Ana", [0], { seed: 2 });
  expect(board().Ana).toBe("Desafio 2 de 5 · 2ª vez");
  expect(classProgress(standings()).share).toBe(3 / 5);
});

test("silence is trouble only while a pupil's page is there, and she has not finished", () => {
  const { answers, leaves, returns, board } = room();
  answers("Ana", [0]);
  answers("Bia", [0]);
  answers("Caio", [0, 0, 0, 0, 0]);
  leaves("Bia");
  expect(board(STUCK.silentMs - 1).Ana).toBe("Desafio 2 de 5");
  expect(board(STUCK.silentMs)).toEqual({
    Ana: "Desafio 2 de 5 | não responde há 2 minutos.",
    Bia: "Desafio 2 de 5 | Sem conexão, ou saiu",
    Caio: "Terminou: 5 certas",
  });
  returns("Bia", STUCK.silentMs);
  expect(board(STUCK.silentMs).Bia).toBe("Desafio 2 de 5");
});

test("a name on two devices and a name that is not on the list are pointed out, and never matched by a guess", () => {
  const { joins, answers, leaves, board } = room();
  joins("Ana");
  joins("ANA", "phone");
  joins("Aninha");
  answers("Bi", [0]);
  expect(board()).toMatchObject({
    Ana: "Entrou | Em 2 aparelhos ao mesmo tempo",
    Aninha: "Entrou | Não está na lista",
    Bi: "Desafio 2 de 5 | Não está na lista",
    Bia: "Não entrou",
  });
  leaves("phone");
  expect(board().Ana).toBe("Entrou");
});

test("letters that are sent again in any order leave a pupil in her latest game, as far as she got", () => {
  const { answers, board } = room();
  answers("Ana", [0, 0], { seed: 2, revision: 30 });
  answers("Ana", [0], { seed: 2, revision: 20 });
  answers("Ana", [0, 0, 0, 0, 0], { seed: 1, revision: 10 });
  expect(board().Ana).toBe("Desafio 3 de 5 · 2ª vez");
});

test("a letter that cannot be filed is named and changes no lesson, and one on an unknown topic is left alone", () => {
  const { joins, send, answers, board, book } = room();
  const before = book();
  for (const name of ["Ana", "Bia", "Caio"]) joins(name);
  answers("Ana", [0], { lesson: OTHER_LESSON });
  send("Bia", "game-1", "ILHA99-abc");
  send("Caio", "drawing", "something from a later version");
  send("nobody", "name", " \u200b");
  expect(book()).toEqual(before);
  expect(board()).toEqual({
    Ana: "Entrou | Há respostas que não entraram",
    Bia: "Entrou | Atualize esta página para ler as respostas",
    Caio: "Entrou",
  });
});

test("in a lesson of islands a step is a level, and the end of one is no loss of lives", () => {
  const levels = LEVELS.slice(0, 2);
  const { hands, board, standings } = room({ ...SETTINGS, islands: levels });
  const seen = new Set();
  for (const [seed, level] of levels.entries()) {
    const state = createGame({ level, seed });
    for (const input of solveLevel({ level, seed })) {
      advance(state, input);
      if (!state.events.some(({ type }) => type === "answered" || type === "ended")) continue;
      hands("Ana", levelPlayOf(choicesOf(state), state.status === "won"));
      seen.add(`${board().Ana}, ${classProgress(standings()).share}`);
    }
  }
  expect([...seen]).toEqual(["Entrou, 0", "Fase 1 de 2, 0", "Fase 2 de 2, 0.5", "Terminou, 1"]);
});

test("whoever is taken out of the room leaves the board with her games, and a namesake at another device stays", () => {
  const { answers, board, removed, standings } = room();
  answers("Ana", [0]);
  answers("Ana", [0, 0, 0], { seed: 2, device: "impostor" });
  answers("Zoeira", [0]);
  removed.push("impostor", "Zoeira");
  expect(board()).toEqual({ Ana: "Desafio 2 de 5", Bia: "Não entrou", Caio: "Não entrou" });
  expect(classProgress(standings())).toEqual({ joined: 1, share: 0.2 });
});
