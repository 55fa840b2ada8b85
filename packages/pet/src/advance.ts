import { integer, parse } from "@core/kit";
import * as v from "valibot";
import { finishActivity, nextOfActivity, startActivity, stopActivity } from "./activity.ts";
import { availability } from "./availability.ts";
import { nextTurnOfDay, setClock } from "./clock.ts";
import { recover } from "./condition.ts";
import { digest, fester } from "./dirt.ts";
import { drift, nextCrossing, wasteAway } from "./drift.ts";
import { passOut, payForBinge } from "./drink.ts";
import { emit } from "./event.ts";
import { decline, grow, nextDecline } from "./life.ts";
import { answerInvitation, invite, reviewMarks } from "./school.ts";
import { callItADay, goToBed, wake } from "./sleep.ts";
import { cloneState, type State } from "./state.ts";
import { keepHistory, nextSample } from "./story.ts";
import { sweepUp } from "./sweep.ts";
import { WEATHERS, type Weather } from "./tables/names.ts";
import { rulebookOf } from "./tables/rulebook.ts";
import { nextTimer } from "./timer.ts";
import { giveInToUrges } from "./urge.ts";
import { giveWeather, turnWeather } from "./weather.ts";

export interface Input {
  /** The id of an action to start, or "interrupt", "accept-school" or "decline-school". */
  readonly action?: string;
  /** Whole rabbit-seconds to let pass afterwards; none by default. */
  readonly seconds?: number;
  /** The weather from now on, in place of the seeded one, for one spell. "seeded" ends that spell at once. */
  readonly weather?: Weather | "seeded";
}

const INPUT = v.strictObject({
  action: v.optional(v.string()),
  seconds: v.optional(integer(0), 0),
  weather: v.optional(v.picklist([...WEATHERS, "seeded"])),
});

/** The order of the rules. Each does nothing unless its moment has come. */
const RULES: readonly ((state: State) => void)[] = [
  wasteAway,
  grow,
  turnWeather,
  sweepUp,
  finishActivity,
  wake,
  callItADay,
  passOut,
  goToBed,
  recover,
  payForBinge,
  digest,
  giveInToUrges,
  fester,
  invite,
  reviewMarks,
  decline,
  keepHistory,
];

export function step(state: State, input?: Input): State {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** Throws an `InputError`, and changes nothing, if the input is malformed. */
export function advance(state: State, input: Input = {}): void {
  const { action, seconds, weather } = parse(INPUT, input, "input");
  state.events = [];
  if (weather && state.status === "playing") {
    giveWeather(state, weather);
    applyRules(state);
  }
  if (action !== undefined) act(state, action);
  live(state, state.time + seconds);
}

export function applyRules(state: State): void {
  for (const rule of RULES) if (state.status === "playing") rule(state);
}

function act(state: State, id: string): void {
  const { reason } = availability(state, id);
  if (reason) {
    emit(state, { type: "refused", action: id, reason });
    return;
  }
  const action = rulebookOf(state).actions.get(id);
  if (action) startActivity(state, id, action);
  else if (id === "interrupt") stopActivity(state);
  else answerInvitation(state, id === "accept-school");
  applyRules(state);
}

/**
 * Leaps from one moment at which something happens to the next. The rules run at those moments and never merely because
 * a step ends, which is why it makes no difference how time is cut into steps.
 */
function live(state: State, until: number): void {
  while (state.status === "playing" && state.time < until) {
    const { time } = state;
    const due = Math.min(
      nextCrossing(state),
      nextTurnOfDay(time),
      nextOfActivity(state),
      nextTimer(state),
      nextDecline(state),
      nextSample(state),
    );
    const moment = Math.max(due, time + 1);
    setClock(state, Math.min(moment, until));
    drift(state, state.time - time);
    if (state.time === moment) applyRules(state);
  }
}
