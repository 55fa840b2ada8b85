import { createReport } from "@core/fractions/report";
import { samplesOf } from "@core/tooling/contract/samples";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findHandIns } from "../hand-in/chat.ts";
import { encodeHandIn } from "../hand-in/code.ts";
import { playOf } from "../hand-in/hand-in.ts";
import { lessonOfPlan } from "../lessons/plan.ts";
import { answersTo, hardestIn, rollOf } from "./answers.ts";
import { backupOf, merged, readBackup } from "./backup.ts";
import { comparisonsOf, timelineOf } from "./change.ts";
import { collectedFrom } from "./collect.ts";
import { withGameGiven } from "./corrections.ts";
import { evidenceIn, percentOf } from "./evidence.ts";
import { LIMITS, withClass } from "./gradebook.ts";
import { gridOf, RECENT_ANSWERS, withOverall } from "./grid.ts";
import { followUpFor, groupsOf } from "./groups.ts";
import { withNewClass, withNewLesson } from "./library.ts";
import {
  findPupil,
  strangersIn,
  withNames,
  withoutAlias,
  withoutPupil,
  withPupilRenamed,
  withPupilsJoined,
} from "./pupils.ts";
import { withHandIns } from "./receive.ts";
import { classSheets } from "./sheets.ts";
import { diagnostic, habitOf, learner, played, simulatedGradebook, TERM_START } from "./simulated-class.ts";
import { undone } from "./undo.ts";

const NOW = { now: TERM_START + 1e6 };
const own = (prompt) => ({ prompt, options: ["1/2", "1/3", "1/4"], answer: 0, hint: "" });
const PLANS = {
  10: diagnostic("A"),
  11: diagnostic("B"),
  12: { title: "Treino", lives: null, rules: 2, practice: { skills: ["comparing"], year: 5, count: 20 } },
  13: { title: "Sexta", lives: null, rules: 2, questions: ["Um?", "Dois?", "Três?"].map(own) },
};
const EMPTY = Object.entries(PLANS).reduce(
  (book, [id, plan]) => withNewLesson(book, 1, { id: Number(id), createdAt: TERM_START, plan }),
  withNewClass({ classes: [] }, { id: 1, name: "5º B", year: 5, names: ["Ana Júlia", "Bia", "Caio", "=Davi"] }),
);
const knows = ({ answer }) => answer;
const missesFirst = ({ answer }, isFirst) => (isFirst ? (answer + 1) % 3 : answer);

function game(lesson, name, choose, { seed = 1, most = undefined, later = lesson } = {}) {
  const state = played(lessonOfPlan(PLANS[lesson]), seed, choose, most);
  return { lesson, name, startedAt: TERM_START + later, play: playOf(state), report: createReport(state) };
}

const after = (handIns, book = EMPTY) => withHandIns(book, handIns, NOW).book;
const classAfter = (...handIns) => after(handIns).classes[0];
const lessonIn = (schoolClass, id) => schoolClass.lessons.find((lesson) => lesson.id === id);
const gridIn = (schoolClass, most?) => gridOf(schoolClass.pupils, evidenceIn(schoolClass, schoolClass.lessons), most);
const cellsOf = (schoolClass) => {
  const { columns, rows } = gridIn(schoolClass);
  const bySkill = (cells) => columns.flatMap(({ skill }, at) => (cells[at].asked ? [[skill, cells[at]]] : []));
  return Object.fromEntries(rows.map(({ pupil, cells }) => [pupil.name, Object.fromEntries(bySkill(cells))]));
};
const tallies = ({ report }) =>
  Object.fromEntries(
    report.skills.map(({ skill, asked, rightFirstTime }) => [skill ?? "", { asked, right: rightFirstTime }]),
  );

describe("receiving", () => {
  test("in any order and however often, the grid ends equal to what each played", () => {
    const last = [
      game(10, "Ana Júlia", learner(1, 60)),
      game(12, "Bia", learner(2, 30)),
      game(13, "Caio", knows, { most: 2 }),
    ];
    const earlier = [game(10, "ANA JULIA", learner(1, 60), { most: 9 }), game(12, "Bia", learner(2, 30), { most: 1 })];
    const all = [...last, ...earlier, ...last];
    fc.assert(
      fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (handIns) => {
        const [ana, bia, caio] = last.map(tallies);
        expect(cellsOf(classAfter(...handIns))).toEqual({ "Ana Júlia": ana, Bia: bia, Caio: caio, "=Davi": {} });
      }),
      { seed: 17, numRuns: 20 },
    );
  });

  test("each hand-in gets a verdict, and one that brings nothing changes nothing", () => {
    const [part, whole] = [1, 3].map((most) => game(13, "Bia", knows, { most }));
    const useless = [
      part,
      { ...whole, lesson: 99 },
      { ...game(12, "Zé", knows), lesson: 13 },
      game(13, "Zé", knows, { most: 0 }),
    ];
    const first = withHandIns(EMPTY, [part, whole], NOW);
    const second = withHandIns(first.book, useless, NOW);
    expect([...first.receipts, ...second.receipts].map(({ verdict }) => verdict).join()).toBe(
      "added,updated,repeated,unknown-lesson,unplayable,empty",
    );
    expect(second.book).toBe(first.book);
  });

  test("past the limits, another name or another game is refused", () => {
    const one = game(13, "Bia", knows);
    const lastVerdict = (length, change) =>
      withHandIns(
        EMPTY,
        Array.from({ length }, (_, index) => ({ ...one, ...change(index) })),
        NOW,
      ).receipts.slice(-2);
    for (const receipts of [
      lastVerdict(97, (index) => ({ name: `Zé ${index}` })),
      lastVerdict(LIMITS.gamesOfPupilInLesson + 1, (seed) => ({ play: { ...one.play, seed } })),
    ])
      expect(receipts.map(({ verdict }) => verdict)).toEqual(["added", "full"]);
  });

  test("a wrong clock gives way to the teacher's", () => {
    const dates = [-1e9, 50, 1e9].map(
      (later) => lessonIn(classAfter(game(13, "Bia", knows, { later })), 13).results[0][1],
    );
    expect(dates).toEqual([NOW.now, TERM_START + 50, NOW.now]);
  });

  test("on a clock that is an hour slow, her first game stays before her second", () => {
    const first = game(13, "Bia", missesFirst, { later: -1800 });
    const second = game(13, "Bia", knows, { seed: 2, later: 600 });
    expect(cellsOf(classAfter(first, second)).Bia).toEqual({ "": { asked: 3, right: 0 } });
  });

  test("a fixed list counts each question once, and practice counts every game", () => {
    const again = { seed: 2, later: 99 };
    const schoolClass = classAfter(
      game(13, "Bia", knows, again),
      game(13, "Bia", missesFirst, { most: 4 }),
      game(12, "Bia", missesFirst),
      game(12, "Bia", knows, again),
    );
    expect(cellsOf(schoolClass).Bia).toEqual({ "": { asked: 3, right: 1 }, comparing: { asked: 40, right: 20 } });
    expect(answersTo(lessonIn(schoolClass, 13)).map(({ result }) => result.rightFirstTime)).toEqual([
      false,
      false,
      true,
    ]);
    expect(gridIn(schoolClass, RECENT_ANSWERS).rows[2].cells[0]).toEqual({ asked: 20, right: 20 });
  });

  test("a chat's damaged codes and other lessons' are named", () => {
    const [ana, bia, caio] = [game(10, "ana julia", knows), game(10, "Bia", knows), game(13, "Caio", knows)];
    const codes = [ana, ana, caio, { ...bia, lesson: 99 }].map(encodeHandIn);
    const chat = [codes[0].slice(0, 40), ...codes, `[14:05, 09/03/2026] Pai: ${encodeHandIn(bia).slice(0, 30)}`];
    const found = findHandIns(chat.join("\n"));
    const { book, receipts } = withHandIns(
      EMPTY,
      found.flatMap(({ reading }) => reading.handIn ?? []),
      NOW,
    );
    expect(collectedFrom(book, found, receipts, { classId: 1, lessonId: 10 })).toEqual({
      names: ["Ana Júlia"],
      repeated: 1,
      elsewhere: ["Caio: é da aula “Sexta”, da turma 5º B."],
      problems: [
        "ana julia (linha 1): o código está cortado, mas ele também chegou inteiro.",
        "Bia (linha 5): o código é de outra aula, que não está neste aparelho.",
        "Bia (mensagem de Pai, 14:05, 09/03/2026): o código está cortado. Peça que envie de novo, inteiro.",
      ],
    });
  });
});

describe("names", () => {
  test("one that is not on the list waits for the teacher, whose answer holds for later hand-ins", () => {
    const waiting = classAfter(game(13, "Ana", knows, { most: 1 }));
    const [stranger] = strangersIn(waiting);
    expect(rollOf(waiting, lessonIn(waiting, 13)).map(({ standing }) => standing)).toEqual(Array(4).fill("missing"));
    const joined = withPupilsJoined(waiting, findPupil(waiting, "Ana Júlia").id, stranger.id);
    expect(rollOf(joined, lessonIn(joined, 13))[1].standing).toBe("begun");
    const [later] = after([game(13, "Ana", knows)], { classes: [joined] }).classes;
    expect([strangersIn(later), cellsOf(later)["Ana Júlia"]]).toEqual([[], { "": { asked: 3, right: 3 } }]);
  });

  test("a pupil who is renamed still gets hand-ins from old links, and one who leaves takes hers along", () => {
    const renamed = withClass(EMPTY, 1, (before) => withPupilRenamed(before, 2, "Beatriz"));
    const [schoolClass] = after([game(13, "Bia", knows)], renamed).classes;
    expect(cellsOf(schoolClass).Beatriz).toEqual({ "": { asked: 3, right: 3 } });
    expect(() => withPupilRenamed(schoolClass, 2, "caio")).toThrow("já é o nome de Caio");
    expect(JSON.stringify(withoutPupil(schoolClass, 2))).not.toMatch(/Bia|Beatriz|"results":\[\[/);
  });
});

describe("what she sees", () => {
  test("there is no percentage of fewer than four answers", () => {
    expect([1, 3, 4].map((asked) => percentOf({ asked, right: 1 }))).toEqual([undefined, undefined, 25]);
  });

  test("the hardest question is the one most missed, with the option that most chose", () => {
    const missing =
      (...prompts) =>
      (question, isFirst) =>
        isFirst && prompts.includes(question.prompt) ? 2 : 0;
    const games = [["Três?", "Um?"], ["Três?"], ["Três?"], []].map((prompts, index) =>
      game(13, `Zé ${index}`, missing(...prompts)),
    );
    expect(hardestIn(lessonIn(classAfter(...games), 13))).toMatchObject([
      { number: 3, tally: { asked: 4, right: 1 }, miss: { option: "1/4", times: 3 } },
      { number: 1, tally: { asked: 4, right: 3 } },
    ]);
    expect(hardestIn(lessonIn(classAfter(...games.slice(1)), 13))).toEqual([]);
  });

  test("pupils are grouped by the mistake that they keep making, and leave the group once they stop", () => {
    const habit = (name, id, lesson = 12) => game(lesson, name, learner(1, 100, id), { seed: name.length });
    const games = [
      habit("Bia", "larger-denominator"),
      habit("Caio", "larger-denominator"),
      habit("=Davi", "part-to-part", 10),
    ];
    const groups = (...more) =>
      groupsOf(gridIn(classAfter(...games, game(12, "Ana Júlia", knows), ...more), RECENT_ANSWERS));
    const outline = ({ misconception, members }) => [misconception.id, ...members.map(({ pupil }) => pupil.name)];
    expect(groups().map(outline)).toEqual([
      ["larger-denominator", "Bia", "Caio"],
      ["part-to-part", "=Davi"],
    ]);
    const { title, questions } = lessonOfPlan(followUpFor(groups()[0], 5, 8));
    expect(title).toBe("Reforço: Comparar e ordenar");
    expect(questions.every(({ misconceptions }) => misconceptions.includes("larger-denominator"))).toBe(true);
    expect(groups(game(12, "Bia", knows, { seed: 9, later: 500 })).map(outline)).toContainEqual([
      "larger-denominator",
      "Caio",
    ]);
  });

  test("a class's groups have those with the habit, and few of those who only guess", () => {
    const [schoolClass] = simulatedGradebook(40, 5, false).classes;
    const placed = groupsOf(gridIn(schoolClass, RECENT_ANSWERS)).flatMap(({ misconception, members }) =>
      members.map(({ pupil }) => misconception.id === habitOf(pupil.id - 1)),
    );
    expect(placed.filter(Boolean)).toHaveLength(32);
    expect(placed.length - 32).toBeLessThanOrEqual(5);
  });

  test("before and after go by when they were played, and the class's line has only those who did both", () => {
    const before = ["Bia", "Caio"].map((name) => game(11, name, name === "Bia" ? missesFirst : knows, { later: 1 }));
    const [comparison] = comparisonsOf(classAfter(...before, game(10, "Bia", knows, { later: 900 })));
    expect([comparison.before.id, comparison.after.id, comparison.columns.length]).toEqual([11, 10, 5]);
    expect(comparison.columns.map(({ total, pupils }) => [...total.map(percentOf), pupils])).toEqual(
      Array(5).fill([0, 100, 1]),
    );
    expect(comparison.rows[3].cells[0].map(percentOf)).toEqual([100, undefined]);
  });

  test("a diagnostic made again for one absent pupil does not take the place of the class's", () => {
    const all = [10, 11].flatMap((id) => ["Bia", "Caio", "=Davi"].map((name) => game(id, name, knows, { most: 1 })));
    const book = withNewLesson(after(all), 1, { id: 14, createdAt: TERM_START, plan: PLANS[11] });
    const late = { ...game(11, "Ana Júlia", knows, { most: 1, later: 900 }), lesson: 14 };
    expect(comparisonsOf(after([late], book).classes[0])).toMatchObject([{ before: { id: 10 }, after: { id: 11 } }]);
  });

  test("a skill's line has at most ten points, in order, with every answer in one of them", () => {
    const [schoolClass] = simulatedGradebook(1, 25, false).classes;
    const periods = timelineOf(evidenceIn(schoolClass, schoolClass.lessons), "comparing");
    const { total } = gridIn(schoolClass).columns.find(({ skill }) => skill === "comparing");
    expect(periods).toHaveLength(9);
    expect(periods.reduce((sum, { tally }) => sum + tally.asked, 0)).toBe(total.asked);
    expect(periods.every(({ from }, index) => from > (periods[index - 1]?.to ?? 0))).toBe(true);
  });

  test("the workbook has names and fractions as text, and figures as numbers", () => {
    const sheets = classSheets(classAfter(game(13, "=Davi", missesFirst), game(12, "=Davi", knows)));
    const rowsOf = (wanted) => sheets.find(({ name }) => name === wanted).rows;
    expect(rowsOf("Tabela")[0]).toEqual(["=Davi", 100, "poucas respostas"]);
    expect(rowsOf("Entregas").at(-1)).toEqual(["Sexta", "Caio", "não entregou", "", "", "", ""]);
    expect(rowsOf("Respostas recentes").at(-1).slice(3, 10)).toEqual([
      3,
      "Perguntas da turma",
      "Três?",
      "1/3 | 1/2",
      "1/2",
      "não",
      2,
    ]);
    for (const { columns, rows } of sheets) expect(rows.filter(({ length }) => length !== columns.length)).toEqual([]);
  });

  test("40 pupils by 200 lessons take under a fifth of a browser's 5 million characters", () => {
    const [schoolClass] = simulatedGradebook(40, 3, false).classes;
    const lessons = Array(200).fill(schoolClass.lessons[1]);
    expect(lessons[0].results).toHaveLength(40);
    expect(JSON.stringify({ ...schoolClass, lessons }).length).toBeLessThan(1_000_000);
  });
});

describe("putting right whose a game is", () => {
  const own = game(13, "Bia", missesFirst);
  const caios = (most?) => game(13, "Bia", knows, { seed: 2, later: 99, most });
  const changed = (book, change) => withClass(book, 1, change);
  const idOf = (book, name) => findPupil(book.classes[0], name).id;
  const given = (book, name?) =>
    changed(book, (all) => withGameGiven(all, 13, lessonIn(all, 13).results[1], name && idOf(book, name)));
  const scores = ({ classes: [schoolClass] }) =>
    lessonIn(schoolClass, 13)
      .results.map(([id, , marks]) => `${schoolClass.pupils.find((pupil) => pupil.id === id).name} ${marks.length / 2}`)
      .sort();
  const mistaken = after([own, caios(2)]);

  test("a game under the wrong name goes to its owner, and so do its later codes", () => {
    const book = after([own, caios(2), caios()], readBackup(backupOf(given(mistaken, "Caio"))));
    expect(cellsOf(book.classes[0])).toMatchObject({ Bia: tallies(own), Caio: { "": { asked: 3, right: 3 } } });
    expect(scores(book)).toEqual(["Bia 3", "Caio 3"]);
  });

  test("one that was thrown away stays out when the chat is pasted again", () => {
    const { book, receipts } = withHandIns(given(mistaken), [own, caios()], NOW);
    expect([scores(book), receipts.map(({ verdict }) => verdict)]).toEqual([["Bia 3"], ["repeated", "discarded"]]);
  });

  test.each([
    ["Caio", ["Bia 3", "Caio 3"]],
    [undefined, ["Bia 3"]],
  ])("giving it to %s holds whichever device opens the other's backup", (name, expected) => {
    const [home, school] = [given(mistaken, name), after([caios()], mistaken)];
    expect([merged(home, school), merged(school, home)].map(scores)).toEqual([expected, expected]);
  });

  test("it can be undone after more answers have come in", () => {
    const moved = given(mistaken, "Caio");
    const back = undone(after([caios(), game(13, "=Davi", knows)], moved), mistaken.classes[0], moved.classes[0]);
    expect(scores(back)).toEqual(["=Davi 3", "Bia 3", "Bia 3"]);
    expect(lessonIn(back.classes[0], 13).settled).toBeUndefined();
  });

  const nicknamed = (most?) => game(13, "Cacá", knows, { seed: 3, most });
  const unknown = after([nicknamed(1)]);
  const joined = changed(unknown, (all) => withPupilsJoined(all, idOf(unknown, "Caio"), idOf(unknown, "Cacá")));

  test("so can saying who a name is", () => {
    const back = undone(after([nicknamed(), own], joined), unknown.classes[0], joined.classes[0]);
    expect(scores(back)).toEqual(["Bia 3", "Cacá 3"]);
    expect(strangersIn(back.classes[0]).map(({ name }) => name)).toEqual(["Cacá"]);
  });

  test("who a name is travels in a backup, until she has it forgotten", () => {
    for (const book of [merged(unknown, joined), merged(joined, unknown), merged(EMPTY, joined)])
      expect(scores(after([nicknamed()], book))).toEqual(["Caio 3"]);
    const forgotten = changed(joined, (all) => withoutAlias(all, idOf(joined, "Caio"), "Cacá"));
    expect(findPupil(forgotten.classes[0], "Cacá")).toBeUndefined();
  });

  test("two children on a backup's list stay two, though one has the other's old name", () => {
    const other = after(
      [nicknamed()],
      changed(EMPTY, (all) => withNames(all, ["Cacá"])),
    );
    const renamed = changed(joined, (all) => ({ ...all, lessons: EMPTY.classes[0].lessons }));
    expect(scores(merged(renamed, other))).toEqual(["Cacá 3"]);
  });
});

test("a lesson too short to judge any skill still gives each pupil's share of the whole", () => {
  const bia = game(10, "Bia", knows, { most: 7 });
  const { rows } = withOverall(gridIn(classAfter(bia)));
  const [overall, ...skills] = rows.find(({ pupil }) => pupil.name === "Bia").cells;
  expect([overall, skills.map(percentOf).filter(Boolean)]).toEqual([{ asked: 7, right: 7 }, []]);
});

describe("a backup", () => {
  test("of version 1 opens whole, and its marks are what the engine still works out", () => {
    const [sample] = samplesOf("fractions", "gradebook");
    const book = readBackup(JSON.stringify(sample));
    expect(merged({ classes: [] }, book)).toEqual(sample.data);
    const [schoolClass] = book.classes;
    for (const lesson of schoolClass.lessons)
      expect(answersTo(lesson).map(({ result }) => [result.rightFirstTime, result.misconception?.id])).toEqual(
        evidenceIn(schoolClass, [lesson]).flatMap(({ outcomes }) =>
          outcomes.map((one) => [one.isRight, one.misconception?.id]),
        ),
      );
  });

  test("from another device adds to this one, and takes nothing away", () => {
    const atSchool = [game(10, "Bia", learner(1, 40), { most: 5 }), game(13, "Zé", knows)];
    const atHome = [game(12, "Eva", learner(2, 40)), game(10, "Bia", learner(1, 40))];
    const [school, home] = [after(atSchool), after(atHome)];
    const both = merged(school, readBackup(backupOf(home)));
    expect(cellsOf(both.classes[0])).toEqual(cellsOf(classAfter(...atSchool, ...atHome)));
    expect(cellsOf(merged(home, school).classes[0])).toEqual(cellsOf(both.classes[0]));
    expect(merged(both, home)).toEqual(both);
  });

  test.each([
    ["não é uma cópia", "aluno;nota"],
    ["incompleta", backupOf(EMPTY).slice(0, -9)],
    ["mais nova", backupOf(EMPTY).replace('"version":1', '"version":2')],
    ["mais nova", backupOf(EMPTY).replace('"rules":2', '"rules":99')],
    ["danificada (classes.0.year)", backupOf(EMPTY).replace('"year":5', '"year":1')],
  ])("that cannot be used says: %s", (words, text) => {
    expect(() => readBackup(text)).toThrow(words);
  });
});
