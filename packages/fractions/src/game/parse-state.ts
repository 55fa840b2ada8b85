import { between, derived, ensure, integer, list, parse, SEED, storedRules, upgradeState } from "@core/kit";
import * as v from "valibot";
import { COUNTER } from "../counter.ts";
import { maxCameraX } from "../platformer/camera.ts";
import { bodyFields, checkBody } from "../platformer/saved-body.ts";
import { checkPractice, practiceSchema } from "../practice/saved-practice.ts";
import { PAD_INDEX, QUESTIONS } from "../questions/question.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rulesets.ts";
import { STATE_UPGRADES } from "../upgrades.ts";
import { CAUSES, REFUSALS } from "./event.ts";
import { MAX_LIVES, statusAfter } from "./life.ts";
import type { State } from "./state.ts";

/** Above what any one step emits. */
const MAX_EVENTS = 16;

const ATTEMPT = { questionIndex: integer(0), pick: PAD_INDEX, correct: v.boolean() };

const stateSchema = derived(({ world, syllabus, lockTicks }: Ruleset) => {
  const body = bodyFields(world);
  // An event's position may be a tick's fall below the world.
  const position = { x: body.x, y: between(-world.start.height, 2 * world.height) };
  const event = v.variant("type", [
    v.strictObject({ type: v.picklist(["jumped", "landed", "respawned", "restarted"]) }),
    v.strictObject({ type: v.literal("answered"), ...ATTEMPT, points: integer(0), ...position }),
    v.strictObject({ type: v.literal("fell"), ...position }),
    v.strictObject({ type: v.literal("ended"), cause: v.picklist(CAUSES) }),
    v.strictObject({ type: v.literal("refused"), reason: v.picklist(REFUSALS) }),
  ]);
  return v.strictObject({
    rules: v.number(),
    seed: SEED,
    questions: QUESTIONS,
    practice: v.nullable(practiceSchema(syllabus)),
    startingLives: v.nullable(integer(1, MAX_LIVES)),
    status: v.picklist(["playing", "won", "lost"]),
    cause: v.nullable(v.picklist(CAUSES)),
    tick: COUNTER,
    score: COUNTER,
    lives: v.nullable(integer(0, MAX_LIVES)),
    questionIndex: integer(0),
    answers: v.array(v.strictObject({ ...ATTEMPT, tick: COUNTER })),
    lockTicks: integer(0, lockTicks),
    cameraX: between(0, maxCameraX(world)),
    duck: v.strictObject({ ...body, launchPad: v.nullable(PAD_INDEX) }),
    events: list(event, 0, MAX_EVENTS),
  });
});

/** Turns outside data, such as a parsed save, into a state. Throws an `InputError` that names the damaged field. */
export function parseState(value: unknown): State {
  const rules = storedRules(RULESETS, value, "state");
  const ruleset = RULESETS[rules];
  const state: State = { ...parse(stateSchema(ruleset), upgradeState(value, STATE_UPGRADES), "state"), rules };
  const { status, lives, questions, questionIndex, practice } = state;

  ensure(
    questionIndex < questions.length,
    "state.questionIndex",
    `must be below the number of questions, ${questions.length}`,
  );
  checkAnswers(state);
  ensure(status === statusAfter(state.cause), "state.cause", `does not fit the status "${status}"`);
  ensure((lives === null) === (state.startingLives === null), "state.lives", "must be null just when startingLives is");
  ensure((lives === 0) === (status === "lost"), "state.lives", `does not fit the status "${status}"`);
  checkBody(state.duck, ruleset.world, "state.duck");
  if (practice) {
    ensure(questions.length === questionIndex + 1, "state.questions", "must end with the one being asked, in practice");
    checkPractice(ruleset.syllabus, practice, questions);
  }
  return state;
}

/** A report times each question from the answer before it, so answers out of order would give it negative seconds. */
function checkAnswers(state: State): void {
  for (const [i, answer] of state.answers.entries()) {
    const next = state.answers[i + 1] ?? state;
    for (const key of ["questionIndex", "tick"] as const)
      ensure(answer[key] <= next[key], `state.answers[${i}].${key}`, `must not be past what follows it, ${next[key]}`);
  }
}
