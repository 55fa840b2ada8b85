// The life of a challenge, the same for every mechanic: it opens, takes attempts, plays each out, and is solved.
import { moved, overlaps } from "../../platformer/world.ts";
import type { Control, Move, Point } from "../mechanics/mechanic.ts";
import type { Challenge, State } from "../model/state.ts";
import { rulesetOf, taskOf } from "./layout.ts";
import { putDuck } from "./moving.ts";
import { similarProblem } from "./problems.ts";
import { feetFrom, type LiveChallenge } from "./situation.ts";
import { starsOf } from "./stars.ts";

/** The most attempts kept for one problem, so that a state stays small however long a child tries. */
export const MOST_ANSWERS = 6;
/** Pixels before a site's start at which its challenge opens. */
const OPENS_BEFORE = 16;

/** Opens the challenge if the duck has reached it, or lets its mechanic see where the duck stands. */
export function watchDuck(state: State, live: LiveChallenge): void {
  const { challenge, mechanic, place, situation } = live;
  const duck = feetFrom(place, state.duck);
  if (challenge.phase === "ahead" && duck.x >= situation.site.start.x - OPENS_BEFORE) {
    enter(state, { ...challenge, phase: "open" });
    state.events.push({ type: "opened" });
  } else if (challenge.phase === "open" && state.duck.grounded) {
    const move = mechanic.watch?.(challenge.problem, challenge.draft, duck);
    if (move) make(state, live, move, null);
  }
}

/** Works a control, and first carries the duck to it if it is not there. */
export function useControl(state: State, live: LiveChallenge, { id, area }: Control): void {
  const { challenge, mechanic, place } = live;
  if (area && !(state.duck.grounded && overlaps(state.duck, moved(area, place.x, place.y)))) {
    const x = Math.max(area.x, Math.min(feetFrom(place, state.duck).x, area.x + area.width));
    // In a wide area the duck's place is part of the move, so it comes down where it is.
    carry(state, place, {
      x: area.width > 3 * state.duck.width ? x : area.x + area.width / 2,
      y: area.y + area.height,
    });
  }
  make(state, live, mechanic.use(challenge.problem, challenge.draft, id, feetFrom(place, state.duck)), id);
}

/** Plays one tick of an attempt's outcome. Returns whether that has the duck in hand. */
export function playOut(state: State, live: LiveChallenge): boolean {
  const { mechanic, situation, place } = live;
  const scripted = mechanic.script(situation);
  if (scripted) {
    const from = state.duck.x;
    put(state, place, scripted);
    if (state.duck.x !== from) state.duck.facing = state.duck.x < from ? "left" : "right";
  }
  if (situation.age >= mechanic.showTicks(situation)) conclude(state, live);
  return scripted !== null;
}

/** Puts the duck at a point of a site, as a hop that the player did not have to make. */
export function carry(state: State, origin: Point, point: Point): void {
  put(state, origin, point);
  state.events.push({ type: "carried" });
}

function put(state: State, origin: Point, { x, y }: Point): void {
  putDuck(state, { x: origin.x + x, y: origin.y + y });
}

function make(state: State, { challenge, mechanic, place }: LiveChallenge, move: Move, control: string | null): void {
  const { draft, commit, duck } = move;
  if (duck) put(state, place, duck);
  state.events.push({ type: "used", control });
  if (!commit) {
    replace(state, { ...challenge, draft });
    return;
  }
  const { task, problem, rounds, lesson, since } = challenge;
  const { answers = [], ticks = 0 } = rounds.at(-1) ?? {};
  const round = { answers: [...answers.slice(0, MOST_ANSWERS - 1), draft], ticks: ticks + state.tick - since };
  enter(state, { ...challenge, draft, phase: "showing", rounds: [...rounds.slice(0, -1), round] });
  const ruleset = rulesetOf(state);
  state.stars = starsOf(ruleset, state.challenges);
  const { correct } = mechanic.judge(problem, draft);
  const counts = !lesson && answers.length === 0;
  state.events.push({ type: "answered", task, skill: taskOf(ruleset, task).skill, correct, counts });
}

function conclude(state: State, { challenge, mechanic, place, situation }: LiveChallenge): void {
  const { last, isFinal, site } = situation;
  if (!last?.verdict.correct) {
    enter(state, { ...challenge, phase: "open", draft: mechanic.blank(challenge.problem) });
    state.events.push({ type: "reopened" });
  } else if (isFinal) {
    enter(state, { ...challenge, phase: "solved" });
    state.current++;
    if (site.noReturn !== undefined) state.safe = { x: place.x + place.width - state.duck.width, y: place.exitY };
    state.events.push({ type: "solved" });
  } else {
    const next = { ...challenge, index: state.current, round: challenge.rounds.length, previous: challenge.problem };
    const problem = similarProblem(rulesetOf(state), state.seed, next);
    const rounds = [...challenge.rounds, { answers: [], ticks: 0 }];
    enter(state, { ...challenge, phase: "open", problem, draft: mechanic.blank(problem), rounds });
    carry(state, place, site.start);
    state.events.push({ type: "renewed" });
  }
}

/** Starts the current challenge's next phase. */
function enter(state: State, challenge: Challenge): void {
  replace(state, { ...challenge, since: state.tick });
}

function replace(state: State, challenge: Challenge): void {
  state.challenges = state.challenges.map((other, index) => (index === state.current ? challenge : other));
}
