import { type GameEvent, type State, tablesOf } from "@core/pet";
import type { Speed } from "./story-pace.ts";

/** A caller with this many rabbit-seconds of patience left slows time a second time. */
const LAST_CALL = 3600;

/** Drops story pace to 1× for what should not go by at sixteen minutes a second: an emergency, or a caller. */
export class Brakes {
  /** The speed that a caller interrupted. It comes back with the answer, unless something else has set the speed since. */
  #interrupted?: Speed;
  #wasLastCall = false;

  /** The speed to go on at after this step. */
  speedAfter(state: State, speed: Speed): Speed {
    const { events, story, time } = state;
    const isLastCall = time >= (story?.lapsesAt ?? Number.POSITIVE_INFINITY) - LAST_CALL;
    const hasKnocked = (isLastCall && !this.#wasLastCall) || events.some(({ type }) => type === "dilemma-opened");
    this.#wasLastCall = isLastCall;
    if (events.some((event) => isEmergency(event, state))) {
      this.#interrupted = undefined;
      return 1;
    }
    if (speed > 1) this.#interrupted = hasKnocked ? speed : undefined;
    if (hasKnocked) return 1;
    const resumed = events.some(({ type }) => type === "dilemma-answered") ? this.#interrupted : undefined;
    return resumed ?? speed;
  }
}

/** A coma, an illness, or a fall into the lowest band of his nutrition or his health, whatever a mod has called it. */
function isEmergency(event: GameEvent, state: State): boolean {
  if (event.type === "condition-started") return event.condition === "coma" || event.condition === "sick";
  if (event.type !== "band-changed" || (event.attribute !== "nutrition" && event.attribute !== "health")) return false;
  const { bands, min } = tablesOf(state).attributes[event.attribute];
  return bands[event.band]?.from === min;
}
