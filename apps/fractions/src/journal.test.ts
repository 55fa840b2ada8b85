import { createGame, step } from "@core/fractions";
import { stubStorage } from "@core/shell/store-contract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chooseChild, chooseNobody } from "./children/children.ts";
import { Journal, KEPT } from "./journal.ts";
import { decodeLesson, encodeLesson } from "./lessons/code.ts";
import { gameOf } from "./lessons/lesson.ts";
import { gamesOfLesson, lessonOf } from "./saved-games.ts";

const PRACTICE = { title: "", lives: null, practice: { count: 20, level: 2 } };
const packOf = (length, hint = "") => ({
  title: "Prova",
  lives: 5,
  questions: Array.from({ length }, (_, index) => ({
    prompt: `${index}?`,
    options: ["a", "b", index % 2 ? "" : "c"],
    answer: 0,
    hint,
  })),
});

beforeEach(() => {
  stubStorage({});
  vi.useFakeTimers({ now: Date.parse("2027-03-01T08:00Z") });
});
afterEach(() => vi.useRealTimers());

/** A page with its own journal, on the storage that all share. */
function openTab(lesson, saved) {
  const tab = { journal: new Journal(), state: saved?.state ?? (lesson ? gameOf(lesson) : createGame()) };
  tab.journal.begin(lesson, saved);
  tab.answer = (...offs) => {
    for (const off of offs) {
      while (tab.state.lockTicks > 0) tab.state = step(tab.state);
      tab.state = step(tab.state, { pick: (tab.state.questions[tab.state.questionIndex].answer + off) % 3 });
      tab.journal.record(tab.state);
      vi.advanceTimersByTime(1000);
    }
    return tab;
  };
  return tab;
}

const resume = (saved = new Journal().unfinished[0]) => openTab(lessonOf(saved), saved);
const picks = (list) => list.map(({ state }) => state.answers.map(({ correct }) => Number(correct)).join(""));

test("a game is saved from its first answer to its last, and has one report, dated by the first", () => {
  const tab = openTab(PRACTICE);
  tab.journal.leave(tab.state);
  expect(new Journal().unfinished).toEqual([]);
  vi.setSystemTime("2027-03-01T11:00Z");
  tab.answer(...Array(15).fill(0));
  vi.setSystemTime("2027-03-02T11:00Z");
  const again = resume();
  expect(again.state).toEqual(tab.state);
  again.answer(0, 0, 0, 0, 0);
  expect(new Journal().unfinished).toEqual([]);
  expect(new Journal().entries).toMatchObject([
    { startedAt: Date.parse("2027-03-01T11:00Z"), total: 20, state: { status: "won" } },
  ]);
});

test("leaving writes an answer that was still waiting, and the time since, but never a jump", () => {
  const { journal, state } = openTab();
  let now = step(state, { pick: 0 });
  journal.record(now);
  while (!now.duck.grounded) now = step(now);
  journal.leave(now);
  journal.leave(step(now, { jump: true }));
  expect(new Journal().unfinished[0].state).toEqual(now);
});

test("a tab that another has overtaken knows it, and writes nothing on leaving", () => {
  const first = openTab().answer(0);
  const second = resume();
  expect(first.journal.isOvertaken()).toBe(false);
  second.answer(0);
  while (!first.state.duck.grounded) first.state = step(first.state);
  first.journal.leave(first.state);
  expect([first.journal.isOvertaken(), second.journal.isOvertaken()]).toEqual([true, false]);
  expect(picks(new Journal().unfinished)).toEqual(["11"]);
  second.answer(0, 0, 0);
  first.journal.leave(first.state);
  expect(first.journal.isOvertaken()).toBe(true);
  expect(new Journal().unfinished).toEqual([]);
});

test("two tabs that both answer in one game keep both", () => {
  const first = openTab().answer(0);
  resume().answer(0, 0);
  first.answer(1, 0);
  expect(picks(new Journal().unfinished)).toEqual(["101", "111"]);
  expect(picks(new Journal().entries)).toEqual(["101", "111"]);
});

test("a deleted report takes its game along, and undoing loses no answer given since", () => {
  const tab = openTab().answer(0);
  const { journal } = tab;
  journal.rename(journal.currentId, "Ana");
  const before = [journal.entries, journal.unfinished];
  const undo = journal.remove(journal.currentId);
  while (!tab.state.duck.grounded) tab.state = step(tab.state);
  journal.leave(tab.state);
  expect([journal.entries, journal.unfinished]).toEqual([[], []]);
  undo();
  expect([journal.entries, journal.unfinished]).toEqual(before);

  const undoLater = journal.remove(journal.currentId);
  tab.answer(0);
  undoLater();
  expect(journal.entries).toMatchObject([{ student: "Ana", startedAt: before[0][0].startedAt }]);
  expect([...picks(journal.entries), ...picks(journal.unfinished)]).toEqual(["11", "11"]);
});

test("the oldest games make room, and never the one being played", () => {
  const oldest = openTab().answer(0);
  for (let game = 0; game < KEPT.games; game++) openTab().answer(1);
  expect(picks(oldest.journal.unfinished)).toEqual(Array(KEPT.games).fill("0"));
  oldest.answer(0);
  expect(picks(oldest.journal.unfinished)).toEqual(["11", ...Array(KEPT.games - 1).fill("0")]);
  for (let game = 0; game < 4; game++) openTab(packOf(500)).answer(0);
  expect(new Journal().unfinished).toHaveLength(KEPT.questions / 500);
});

test("a lesson's link finds its own games, and no others", () => {
  const lessons = [PRACTICE, { ...PRACTICE, practice: { count: 20 } }, packOf(3), packOf(3, "Dica"), packOf(4)];
  const ids = [undefined, ...lessons].map((lesson) => openTab(lesson).answer(0).journal.currentId).slice(1);
  const found = (lesson) => gamesOfLesson(new Journal().unfinished, decodeLesson(encodeLesson(lesson)));
  expect(lessons.map((lesson) => found(lesson).map(({ id }) => id))).toEqual(ids.map((id) => [id]));
});

test("a child is shown her own games and those with no name, and the game's own five questions are nobody's", () => {
  const titles = (list) => list.map(({ title, lesson }) => title ?? lesson?.title ?? "Jogo original");
  const ana = chooseChild("Ana");
  const tab = openTab({ ...PRACTICE, title: "De Ana" });
  // Her game stays hers, though another tab has turned to Bia.
  chooseChild("Bia");
  tab.answer(0);
  openTab().answer(0);
  openTab({ ...PRACTICE, title: "De Bia" }).answer(0);
  expect([new Journal().entries, new Journal().unfinished].map(titles)).toEqual(
    Array(2).fill(["De Bia", "Jogo original"]),
  );
  chooseChild("Ana");
  expect(new Journal().entries.map(({ student }) => student)).toEqual(["", "Ana"]);
  new Journal().forget(ana.id);
  expect([new Journal().entries, new Journal().unfinished].map(titles)).toEqual(Array(2).fill(["Jogo original"]));
  chooseNobody();
});
