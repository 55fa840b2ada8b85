import type { GameEvent, State } from "@core/pet";
import type { Speed } from "./story-pace.ts";

/** A caller with this many rabbit-seconds of patience left slows time a second time. */
const LAST_CALL = 3600;

/** Drops story pace to 1× for what should not go by at sixteen minutes a second: an emergency, or a caller. */
export class Brakes {
  /** The speed that a caller interrupted. It comes back with the answer, unless something else has set the speed since. */
  #interrupted?: Speed;
  #wasLastCall = false;

  /** The speed to go on at after this step. */
  speedAfter({ events, story, time }: State, speed: Speed): Speed {
    const isLastCall = time >= (story?.lapsesAt ?? Number.POSITIVE_INFINITY) - LAST_CALL;
    const hasKnocked = (isLastCall && !this.#wasLastCall) || events.some(({ type }) => type === "dilemma-opened");
    this.#wasLastCall = isLastCall;
    if (events.some(isEmergency)) {
      this.#interrupted = undefined;
      return 1;
    }
    if (speed > 1) this.#interrupted = hasKnocked ? speed : undefined;
    if (hasKnocked) return 1;
    const resumed = events.some(({ type }) => type === "dilemma-answered") ? this.#interrupted : undefined;
    return resumed ?? speed;
  }
}

function isEmergency(event: GameEvent): boolean {
  if (event.type === "condition-started") return event.condition === "coma" || event.condition === "sick";
  return event.type === "band-changed" && !event.rose && (event.band === "starving" || event.band === "terminal");
}
