import { createGame, step } from "@core/fractions";
import { advance, profileAfter, standingOf } from "@core/fractions/adventure";
import { formatPack, packOf } from "@core/fractions/packs";
import { createReport, formatReport } from "@core/fractions/report";
import { describeFormats, openStored, storedSamples } from "@core/shell/store-contract";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { PLAYERS, UNFINISHED_LEVELS } from "./adventure/saves/formats.ts";
import { readingsOf } from "./board/readings.ts";
import { BOARD } from "./board/saved-board.ts";
import { CHILDREN } from "./children/children.ts";
import { DRAFT } from "./classroom/draft.ts";
import { isBlank, problemsOf } from "./classroom/draft-row.ts";
import { readIncoming } from "./classroom/incoming.ts";
import { GRADEBOOK } from "./gradebook/format.ts";
import { classSheets } from "./gradebook/sheets.ts";
import { decodeLesson, encodeLesson, readLesson } from "./lessons/code.ts";
import { gameOf } from "./lessons/lesson.ts";
import { LEVEL_REPORTS } from "./level-reports.ts";
import { HOSTED_ROOMS } from "./live/hosting/hosted.ts";
import { JOINED_ROOMS } from "./live/joining/seats.ts";
import { SETTINGS } from "./mute.ts";
import { OUTBOX } from "./pupil/outbox.ts";
import { REPORTS } from "./reports.ts";
import { gamesOfLesson, lessonOf, SAVED_GAMES } from "./saved-games.ts";
import { dateAndTime, narrateQuestion, standing } from "./words.ts";

/** Whatever the editor finds no fault in can be saved, played and sent to a class. */
function useDraft({ title, lives, rows, incoming }) {
  if (incoming) readIncoming(incoming).rows.map(problemsOf);
  formatPack(rows);
  const sound = rows.filter((row) => !isBlank(row) && problemsOf(row).length === 0);
  if (sound.length > 0) gameOf({ title, lives, ...packOf(sound) });
  readLesson({ title, lives, practice: {}, rules: 1 });
}

function useReports(entries) {
  for (const { state, student, startedAt } of entries) {
    expect(formatReport(createReport(state), student)).not.toMatch(/NaN|undefined/);
    expect(new Date(startedAt).toJSON()).not.toBeNull();
  }
}

/** Every saved game can be offered, played on, and found again from its lesson's address. */
function useGames(games) {
  for (const game of games) {
    const words = [standing(game.state), dateAndTime(game.playedAt), narrateQuestion(game.state)];
    expect(words.join()).not.toMatch(/NaN|undefined|Invalid/);
    expect(step(game.state, { pick: 0 }).tick).toBe(game.state.tick + 1);
    const lesson = lessonOf(game);
    if (lesson) expect(gamesOfLesson(games, lesson)).toContain(game);
    if (lesson) decodeLesson(encodeLesson(lesson));
  }
}

function useChildren({ children }) {
  for (const { progress } of children) createGame({ practice: { progress } });
}

function useBoard(board) {
  expect(board.figures.map((figure) => readingsOf(board, figure)).join()).not.toMatch(/NaN|Infinity/);
}

/** The workbook has every view of a class in it. */
function useGradebook({ classes }) {
  for (const schoolClass of classes) {
    const cells = classSheets(schoolClass).flatMap(({ rows }) => rows.flat());
    expect(cells.filter((cell) => cell === undefined || Number.isNaN(cell))).toEqual([]);
  }
}

function usePlayers(players) {
  for (const { profile, progress, playedAt } of players) {
    expect(standingOf(profile).open).toContain("beach-1");
    expect(dateAndTime(playedAt)).not.toMatch(/NaN|Invalid/);
    if (progress) createGame({ practice: { progress } });
  }
}

function useLevels(levels) {
  for (const state of structuredClone(levels).map((saved) => saved.state)) {
    advance(state, { skip: true });
    profileAfter(state);
  }
}

describeFormats("fractions", [
  { format: GRADEBOOK, use: useGradebook, samples: samplesOf("fractions", "gradebook") },
  { format: LEVEL_REPORTS, samples: samplesOf("fractions", "level-reports") },
  { format: OUTBOX, samples: samplesOf("fractions", "hand-ins") },
  { format: PLAYERS, use: usePlayers, samples: samplesOf("fractions", "profiles") },
  { format: UNFINISHED_LEVELS, use: useLevels, samples: samplesOf("fractions", "levels") },
  { format: BOARD, use: useBoard, samples: samplesOf("fractions", "board") },
  { format: CHILDREN, use: useChildren, samples: samplesOf("fractions", "children") },
  { format: DRAFT, use: useDraft },
  { format: HOSTED_ROOMS, samples: samplesOf("fractions", "hosted-rooms") },
  { format: JOINED_ROOMS, samples: samplesOf("fractions", "joined-rooms") },
  { format: REPORTS, use: useReports },
  { format: SAVED_GAMES, use: useGames, samples: samplesOf("fractions", "games") },
  { format: SETTINGS, samples: samplesOf("fractions", "settings") },
]);

test.each([
  ["reports", REPORTS, storedSamples("fractions", REPORTS.key)],
  ["saved games", SAVED_GAMES, samplesOf("fractions", "games")],
])("a tab of an earlier build never takes today's %s for damaged ones", (_, format, samples) => {
  const newest = format.upgrades.length + 1;
  const sample = samples.find(({ version }) => version === newest);
  expect(openStored(format, sample), "a state with new fields needs a new version of them").toEqual(sample.data);
  expect(createGame().rules === 1 || newest > 1, "the builds that wrote version 1 know only rules 1").toBe(true);
});

test("reports that hold a game of later rules are newer", () => {
  const [{ version, data }] = storedSamples("fractions", REPORTS.key);
  const later = { ...data[0], state: { ...data[0].state, rules: 99 } };
  expect(() => openStored(REPORTS, { version, data: [...data, later] })).toThrow("newer");
});
