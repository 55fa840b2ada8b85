import { type State, step } from "@core/pet";
import { DAY } from "./days.ts";
import { localMsAt, msUntil } from "./real-pace.ts";
import type { Pet } from "./save.ts";

/** Every hour and duration on screen goes through this. They are his own at story pace, and the player's in real time. */
export class ShownClock {
  readonly #pet: () => Pet;

  constructor(pet: () => Pet) {
    this.#pet = pet;
  }

  get secondOfDay(): number {
    const { state, clock } = this.#pet();
    return clock.pace === "real" ? Math.floor(localMsAt(Date.now()) / 1000) : state.secondOfDay;
  }

  /** How many seconds it is until one of his times. */
  secondsUntil(time: number): number {
    const { state, clock } = this.#pet();
    const seconds = time - state.time;
    return clock.pace === "real" ? Math.round(msUntil(clock, state.secondOfDay, seconds) / 1000) : seconds;
  }

  /** The minute of the day by which his own clock will next have reached this second of his day. */
  minuteOfNext(secondOfDay: number): number {
    const { state, clock } = this.#pet();
    if (clock.pace === "story") return secondOfDay / 60;
    const seconds = (DAY + secondOfDay - state.secondOfDay) % DAY || DAY;
    const second = Math.floor(localMsAt(clock.seenAt + msUntil(clock, state.secondOfDay, seconds)) / 1000);
    return Math.ceil(second / 60) % (DAY / 60);
  }
}

/** How he will be when what he is doing is due to end, if nobody steps in. */
export function afterActivity(state: State): State {
  return step(state, { seconds: (state.activity?.endsAt ?? state.time) - state.time });
}

/** When what he is doing will really stop, which bedtime may bring forward. */
export function endOfActivity(state: State): number {
  const { events, time } = afterActivity(state);
  return events.find(({ type }) => type === "interrupted")?.time ?? time;
}
