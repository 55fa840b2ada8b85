import { advance, choicesOf, createGame, createReport, LEVELS, solveLevel } from "@core/fractions/adventure";
import { expect, test } from "vitest";
import { decodeHandIn, encodeHandIn } from "../hand-in/code.ts";
import { levelPlayOf, NO_LESSON } from "../hand-in/hand-in.ts";
import { reportOf } from "../hand-in/replay.ts";
import { rollOf } from "./answers.ts";
import { evidenceIn, sumOf } from "./evidence.ts";
import { gridOf } from "./grid.ts";
import { groupsOf } from "./groups.ts";
import { isFreePlay, withNewClass, withNewLesson } from "./library.ts";
import { withHandIns } from "./receive.ts";

const [FIRST, SECOND, THIRD] = LEVELS;
const PLAN = { title: "Praia", lives: null, rules: 2, islands: [FIRST, SECOND] };
const BOOK = withNewLesson(withNewClass({ classes: [] }, { id: 1, name: "", year: 5, names: ["Ana"] }), 1, {
  id: 9,
  createdAt: 0,
  plan: PLAN,
});

/** The hand-ins that her page makes, one after each attempt and one at the end, as they come out of their codes. */
function play(level, learner?) {
  const state = createGame({ level, seed: 5 + LEVELS.indexOf(level) });
  const codes = solveLevel({ level, seed: state.seed }, learner).flatMap((input) => {
    advance(state, input);
    if (!state.events.some(({ type }) => type === "answered" || type === "ended")) return [];
    return encodeHandIn({
      lesson: 9,
      name: "Ana",
      startedAt: 1,
      play: levelPlayOf(choicesOf(state), state.status === "won"),
    });
  });
  return { state, codes, handIns: codes.map((code) => decodeHandIn(code).handIn) };
}

const [first, second] = [play(FIRST), play(SECOND)];
const receive = (handIns, classId?) => withHandIns(BOOK, handIns, { now: 2, classId });
const gridIn = ({ classes: [schoolClass] }) => gridOf(schoolClass.pupils, evidenceIn(schoolClass, schoolClass.lessons));

test("a level's code gives the teacher the report that the child's own state gives", () => {
  expect(reportOf(PLAN, second.handIns.at(-1).play)).toEqual(createReport(second.state));
  expect(second.codes.at(-1).length).toBeLessThan(250);
});

test("each level counts once, as far as it got, and the lesson is handed in when all of its levels are", () => {
  const standing = ({ classes: [schoolClass] }) => rollOf(schoolClass, schoolClass.lessons[0])[0].standing;
  const { book } = receive([...second.handIns, ...first.handIns.toReversed(), ...second.handIns]);
  const asked = [first, second].flatMap(({ state }) => createReport(state).questions).length;
  expect(sumOf(gridIn(book).rows[0].cells)).toEqual({ asked, right: asked });
  expect([book, receive([...first.handIns, ...second.handIns.slice(0, -1)]).book].map(standing)).toEqual([
    "finished",
    "begun",
  ]);
});

test("a misconception on an island puts her in its group", () => {
  const oneMarkShort = ({ problem: { target, unit }, last, scaffold }) =>
    last || scaffold ? undefined : [Math.round((unit * (target.numerator - 1)) / target.denominator)];
  const { state, handIns } = play(SECOND, oneMarkShort);
  const [{ misconception }] = createReport(state).skills;
  const [group] = groupsOf(gridIn(receive(handIns).book));
  expect([group.misconception.id, group.members[0].times]).toEqual(["counts-marks", misconception.times]);
});

test("a level played with no lesson goes to the class that is collecting, and another lesson's level is refused", () => {
  const { book, receipts } = receive(
    [first, second].map(({ handIns }) => ({ ...handIns.at(-1), lesson: NO_LESSON })),
    1,
  );
  expect(book.classes[0].lessons.map((lesson) => [isFreePlay(lesson), lesson.results.length])).toEqual([
    [false, 0],
    [true, 2],
  ]);
  const { play: sound } = receipts[0].handIn;
  const strays = [
    receipts[0].handIn,
    { ...first.handIns[0], play: { ...sound, choices: { ...sound.choices, level: THIRD } } },
  ];
  expect(receive(strays).receipts.map(({ verdict }) => verdict)).toEqual(["unknown-lesson", "unplayable"]);
});
