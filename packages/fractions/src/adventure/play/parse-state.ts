import { between, derived, ensure, integer, list, parse, SEED, storedRules, upgradeState } from "@core/kit";
import * as v from "valibot";
import { COUNTER } from "../../counter.ts";
import { LEVELS, SKILLS } from "../../questions/curriculum.ts";
import { ADVENTURE_UPGRADES } from "../../upgrades.ts";
import type { Problem } from "../mechanics/tasks.ts";
import { PLAIN_EVENTS, REFUSALS } from "../model/event.ts";
import { challengesIn, ISLANDS } from "../model/level.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { Challenge, State } from "../model/state.ts";
import { RULESETS } from "../rulesets.ts";
import { layoutOf, taskOf } from "./layout.ts";
import { checkSections, MOST, NAME, sectionList, taskId } from "./parse-level.ts";
import { problemsByRound } from "./problems.ts";
import { ANSWER, checkRounds, roundList } from "./saved-rounds.ts";
import { starsOf } from "./stars.ts";

/** Above what any one step emits, and above the crumblers that a duck can have stood on before the first is back. */
const MOST_EVENTS = 16;
const MOST_CRUMBLING = 400;

const stateSchema = derived((ruleset: Ruleset) => {
  const { physics, moves, duck } = ruleset;
  const planned = { task: taskId(ruleset), difficulty: v.picklist(LEVELS), lesson: v.boolean() };
  const grace = integer(0, physics.jumpGraceTicks);
  const pixels = v.pipe(v.number(), v.finite());
  const event = v.variant("type", [
    v.strictObject({ type: v.picklist(PLAIN_EVENTS) }),
    v.strictObject({ type: v.literal("used"), control: v.nullable(NAME) }),
    v.strictObject({
      type: v.literal("answered"),
      task: planned.task,
      skill: v.picklist(SKILLS),
      correct: v.boolean(),
      counts: v.boolean(),
    }),
    v.strictObject({ type: v.literal("refused"), reason: v.picklist(REFUSALS) }),
  ]);
  const challenge = v.strictObject({
    ...planned,
    problem: v.unknown(),
    draft: ANSWER,
    phase: v.picklist(["ahead", "open", "showing", "solved"]),
    since: COUNTER,
    rounds: roundList(ruleset),
  });
  return v.strictObject({
    rules: v.number(),
    seed: SEED,
    level: NAME,
    plan: v.strictObject({ name: NAME, island: v.picklist(ISLANDS), sections: sectionList(v.strictObject(planned)) }),
    status: v.picklist(["playing", "won"]),
    cause: v.nullable(v.literal("reached-the-end")),
    tick: COUNTER,
    stars: integer(0, ruleset.starShares.length),
    duck: v.strictObject({
      x: pixels,
      y: pixels,
      width: v.literal(duck.width),
      height: v.literal(duck.height),
      vx: between(-physics.walkSpeed, physics.walkSpeed),
      vy: between(-moves.springSpeed, physics.fallSpeed ?? moves.springSpeed),
      facing: v.picklist(["left", "right"]),
      grounded: v.boolean(),
      lateJumpTicks: grace,
      earlyJumpTicks: grace,
      isJumping: v.boolean(),
      canFlap: v.boolean(),
    }),
    held: v.strictObject({ jump: v.boolean(), action: v.boolean() }),
    safe: v.strictObject({ x: pixels, y: pixels }),
    lostTicks: integer(0, moves.lostTicks),
    crumbling: list(v.strictObject({ index: integer(0), since: COUNTER }), 0, MOST_CRUMBLING),
    foundDuckling: v.boolean(),
    challenges: list(challenge, 1, MOST.challenges),
    current: integer(0),
    events: list(event, 0, MOST_EVENTS),
  });
});

/** Turns outside data, such as a parsed save, into a state. Throws an `InputError` that names the damaged field. */
export function parseState(value: unknown): State {
  const rules = storedRules(RULESETS, value, "state");
  const ruleset = RULESETS[rules];
  const stored = parse(stateSchema(ruleset), upgradeState(value, ADVENTURE_UPGRADES), "state");
  checkSections(stored.plan, "state.plan");
  const asPlanned = stored.challenges.map(({ task, difficulty, lesson }) => ({ task, difficulty, lesson }));
  ensureSame(asPlanned, challengesIn(stored.plan), "state.challenges", "does not match the plan");

  const byRound = problemsByRound(ruleset, stored.seed, stored.challenges);
  const challenges = stored.challenges.map((challenge, index): Challenge => {
    const [problems = [], name] = [byRound[index], `state.challenges[${index}]`];
    const problem = problems.at(-1) as Problem;
    ensureSame(challenge.problem, problem, `${name}.problem`, "is not what the seed gives");
    checkRounds(ruleset, challenge, problems, name);
    return { ...challenge, problem };
  });
  const state: State = { ...stored, rules, challenges };
  checkPhases(ruleset, state);
  checkDuck(state);
  ensure(state.stars === starsOf(ruleset, challenges), "state.stars", "does not fit the attempts");
  ensure((state.cause === null) === (state.status === "playing"), "state.cause", "does not fit the status");
  return state;
}

function checkPhases(ruleset: Ruleset, { challenges, current, tick, status }: State): void {
  ensure(current <= challenges.length, "state.current", "must not be past the challenges");
  ensure(status === "playing" || current === challenges.length, "state.status", "is won with a challenge unsolved");
  for (const [index, { task, problem, draft, phase, since, rounds }] of challenges.entries()) {
    const { mechanic } = taskOf(ruleset, task);
    const name = `state.challenges[${index}]`;
    const last = rounds.at(-1)?.answers.at(-1);
    const isRight = last !== undefined && mechanic.judge(problem, last).correct;
    const fits = {
      ahead: index >= current && rounds.length === 1 && last === undefined,
      open: index === current && !isRight,
      showing: index === current && last !== undefined,
      solved: index < current && isRight,
    };
    ensure(fits[phase], `${name}.phase`, "does not fit its attempts and its place");
    ensure(mechanic.allows(problem, draft), `${name}.draft`, "does not fit its problem");
    if (phase === "showing" || phase === "solved") ensureSame(draft, last, `${name}.draft`, "is not its last attempt");
    ensure(since <= tick, `${name}.since`, "is in the future");
  }
}

function checkDuck(state: State): void {
  const { width, top, bottom, crumblers } = layoutOf(state);
  const { duck, crumbling, tick } = state;
  ensure(duck.x >= 0 && duck.x <= width - duck.width, "state.duck.x", "is outside the level");
  ensure(duck.y >= top && duck.y <= bottom, "state.duck.y", "is outside the level");
  for (const [i, { index, since }] of crumbling.entries())
    ensure(index < crumblers.length && since <= tick, `state.crumbling[${i}]`, "is no crumbler that was stood on");
}

/** Names the first field in which a value differs from the JSON that it should be. */
function ensureSame(value: unknown, expected: unknown, field: string, problem: string): void {
  if (typeof expected !== "object" || expected === null) {
    ensure(value === expected, field, problem);
    return;
  }
  const keys = Object.keys(expected);
  const isAlike = typeof value === "object" && value !== null && Array.isArray(value) === Array.isArray(expected);
  ensure(isAlike && Object.keys(value).length === keys.length, field, problem);
  for (const key of keys) {
    const path = Array.isArray(expected) ? `${field}[${key}]` : `${field}.${key}`;
    ensureSame(Reflect.get(value, key), Reflect.get(expected, key), path, problem);
  }
}
