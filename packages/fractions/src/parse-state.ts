import { between, ensure, integer, list, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { MAX_CAMERA_X } from "./camera.ts";
import { DUCK_HEIGHT, DUCK_WIDTH, JUMP_GRACE_TICKS, JUMP_SPEED, WALK_SPEED } from "./duck.ts";
import { CAUSES, REFUSALS } from "./event.ts";
import { LOCK_TICKS, statusAfter } from "./life.ts";
import { MAX_LIVES, SKILL_LIST } from "./options.ts";
import { SKILLS } from "./practice/curriculum.ts";
import { KINDS } from "./practice/kinds.ts";
import { type Practice, TOP_RUNG } from "./practice/practice.ts";
import { LIMITS, PAD_INDEX, QUESTIONS } from "./question.ts";
import { RULES_VERSIONS, type State } from "./state.ts";
import { WORLD } from "./world.ts";

/** In pixels a second: above what a drop through the whole world's height reaches. */
const MAX_FALL_SPEED = 1200;
/** Above what any one step emits. */
const MAX_EVENTS = 16;

const X = between(0, WORLD.width - DUCK_WIDTH);
const ATTEMPT = { questionIndex: integer(0), pick: PAD_INDEX, correct: v.boolean() };
/** An event's position may be a tick's fall below the world. */
const POSITION = { x: X, y: between(0, WORLD.height + DUCK_HEIGHT) };

const DUCK = v.strictObject({
  x: X,
  y: between(0, WORLD.height),
  width: v.literal(DUCK_WIDTH),
  height: v.literal(DUCK_HEIGHT),
  vx: between(-WALK_SPEED, WALK_SPEED),
  vy: between(-JUMP_SPEED, MAX_FALL_SPEED),
  facing: v.picklist(["left", "right"]),
  grounded: v.boolean(),
  lateJumpTicks: integer(0, JUMP_GRACE_TICKS),
  earlyJumpTicks: integer(0, JUMP_GRACE_TICKS),
  launchPad: v.nullable(PAD_INDEX),
});

const EVENT = v.variant("type", [
  v.strictObject({ type: v.picklist(["jumped", "landed", "respawned", "restarted"]) }),
  v.strictObject({ type: v.literal("answered"), ...ATTEMPT, points: integer(0), ...POSITION }),
  v.strictObject({ type: v.literal("fell"), ...POSITION }),
  v.strictObject({ type: v.literal("ended"), cause: v.picklist(CAUSES) }),
  v.strictObject({ type: v.literal("refused"), reason: v.picklist(REFUSALS) }),
]);

const PRACTICE = v.strictObject({
  skills: SKILL_LIST,
  count: integer(1, LIMITS.questions),
  asked: integer(1),
  rungs: list(integer(0, TOP_RUNG), 1, SKILLS.length),
  reviews: list(v.strictObject({ skill: v.picklist(SKILLS), kind: v.string(), due: integer(0) }), 0, LIMITS.questions),
});

const STATE = v.strictObject({
  rules: v.picklist(RULES_VERSIONS),
  seed: SEED,
  questions: QUESTIONS,
  practice: v.nullable(PRACTICE),
  startingLives: v.nullable(integer(1, MAX_LIVES)),
  status: v.picklist(["playing", "won", "lost"]),
  cause: v.nullable(v.picklist(CAUSES)),
  tick: integer(0),
  score: integer(0),
  lives: v.nullable(integer(0, MAX_LIVES)),
  questionIndex: integer(0),
  answers: v.array(v.strictObject({ ...ATTEMPT, tick: integer(0) })),
  lockTicks: integer(0, LOCK_TICKS),
  cameraX: between(0, MAX_CAMERA_X),
  duck: DUCK,
  events: list(EVENT, 0, MAX_EVENTS),
});

/** Turns outside data, such as a parsed save, into a state. Throws an `InputError` that names the damaged field. */
export function parseState(value: unknown): State {
  const state: State = parse(STATE, value, "state");
  const { status, lives, questions } = state;
  const inRange = `must be below the number of questions, ${questions.length}`;

  ensure(state.questionIndex < questions.length, "state.questionIndex", inRange);
  for (const [i, { questionIndex }] of state.answers.entries()) {
    ensure(questionIndex < questions.length, `state.answers[${i}].questionIndex`, inRange);
  }
  ensure(status === statusAfter(state.cause), "state.cause", `does not fit the status "${status}"`);
  ensure((lives === null) === (state.startingLives === null), "state.lives", "must be null just when startingLives is");
  ensure((lives === 0) === (status === "lost"), "state.lives", `does not fit the status "${status}"`);
  if (state.practice) checkPractice(state.practice, state);
  return state;
}

function checkPractice({ skills, count, rungs, reviews }: Practice, { questions, questionIndex }: State): void {
  ensure(questions.length === questionIndex + 1, "state.questions", "must end with the one being asked, in practice");
  ensure(questions.length <= count, "state.practice.count", "must not be below the number of questions asked");
  ensure(rungs.length === skills.length, "state.practice.rungs", "must have one for each skill");
  for (const [i, { skill, kind }] of reviews.entries()) {
    ensure(skills.includes(skill), `state.practice.reviews[${i}].skill`, "is not being practised");
    ensure(Object.hasOwn(KINDS[skill], kind), `state.practice.reviews[${i}].kind`, `is not a kind of ${skill}`);
  }
}
