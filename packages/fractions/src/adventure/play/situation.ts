// What a challenge's mechanic, and a client, are told of it.
import { derived } from "@core/kit";
import { feet } from "../../platformer/body.ts";
import { type Box, moved, overlaps } from "../../platformer/world.ts";
import type { Answer, Control, Mechanic, Point, Situation } from "../mechanics/mechanic.ts";
import type { Problem } from "../mechanics/tasks.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { type Challenge, type Duck, ensureState, type State } from "../model/state.ts";
import type { Place } from "../terrain/chain.ts";
import { layoutOf, rulesetOf, taskOf } from "./layout.ts";

/** A challenge at one moment, with all that follows from it. Positions are from its site's origin. */
export interface ChallengeView extends Situation<Problem> {
  /** Where the site's origin is in the level. */
  readonly origin: Point;
  /** Empty unless the challenge is open. */
  readonly controls: readonly Control[];
  /** The one that the action button would work now. */
  readonly reached: Control | null;
  readonly footing: readonly Box[];
  /** A right answer, for a scaffold to show. */
  readonly solution: Answer;
  /** Whether the world has shown how the last attempt went. */
  readonly isRevealed: boolean;
}

/** A challenge with what is needed to play it. */
export interface LiveChallenge {
  readonly challenge: Challenge;
  readonly mechanic: Mechanic<Problem>;
  readonly place: Place;
  readonly situation: Situation<Problem>;
  readonly controls: readonly Control[];
}

const timeless = derived((ruleset: Ruleset) =>
  derived((challenge: Challenge) => {
    const { task, problem, draft, phase, rounds, lesson } = challenge;
    const { mechanic, site } = taskOf(ruleset, task);
    const answers = rounds.at(-1)?.answers ?? [];
    const answer = answers.at(-1);
    const last = answer ? { answer, verdict: mechanic.judge(problem, answer) } : null;
    // A miss brings its scaffold once it has played out.
    const misses = answers.length - (last?.verdict.correct || phase === "showing" ? 1 : 0);
    const wasHelped = misses >= ruleset.scaffoldMisses;
    const isFinal = lesson || !wasHelped || rounds.length >= ruleset.mostRounds;
    return {
      mechanic,
      site,
      last,
      scaffold: lesson || wasHelped,
      isFinal,
      controls: phase === "open" ? mechanic.controls(problem, draft) : [],
    };
  }),
);

export function liveChallengeAt(state: State, index: number): LiveChallenge | null {
  const challenge = index < 0 ? undefined : state.challenges[index];
  const place = challenge && layoutOf(state).sites[index];
  if (!challenge || !place) return null;
  const { problem, draft, phase, since } = challenge;
  const { mechanic, site, last, scaffold, isFinal, controls } = timeless(rulesetOf(state))(challenge);
  const situation = { problem, site, draft, phase, age: state.tick - since, last, scaffold, isFinal };
  return { challenge, mechanic, place, controls, situation };
}

/** Where the duck's feet are, from an origin. */
export function feetFrom(origin: Point, duck: Duck): Point {
  return { x: duck.x + duck.width / 2 - origin.x, y: feet(duck) - origin.y };
}

/** Of the controls that a standing duck touches, the one whose middle is nearest. */
export function reachedControl({ controls, place }: LiveChallenge, duck: Duck): Control | null {
  if (!duck.grounded) return null;
  const [body, { x }] = [moved(duck, -place.x, -place.y), feetFrom(place, duck)];
  const distance = ({ area }: Control): number =>
    area && overlaps(body, area) ? Math.abs(area.x + area.width / 2 - x) : Number.POSITIVE_INFINITY;
  const nearest = Math.min(...controls.map(distance));
  return Number.isFinite(nearest) ? (controls.find((control) => distance(control) === nearest) ?? null) : null;
}

/** A challenge as a client needs it: by default the current one. Null if there is no such challenge. */
export function viewOf(state: State, index?: number): ChallengeView | null {
  ensureState(state);
  const live = liveChallengeAt(state, index ?? state.current);
  if (!live) return null;
  const { situation, place, controls, mechanic } = live;
  return {
    ...situation,
    origin: place,
    controls,
    reached: reachedControl(live, state.duck),
    isRevealed:
      situation.phase === "showing" ? situation.age >= mechanic.revealTicks(situation) : situation.last !== null,
    solution: mechanic.solution(situation.problem),
    footing: mechanic.footing?.(situation) ?? [],
  };
}

/** How the current challenge stands, in a sentence for a screen reader. Empty if none is open. */
export function describeChallenge(state: State): string {
  ensureState(state);
  const live = liveChallengeAt(state, state.current);
  if (live?.challenge.phase !== "open") return "";
  const { mechanic, challenge, place } = live;
  return mechanic.status(challenge.problem, challenge.draft, feetFrom(place, state.duck));
}
