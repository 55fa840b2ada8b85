import { feet, speedAfter } from "../../platformer/body.ts";
import { type Physics, TICKS_PER_SECOND } from "../../platformer/world.ts";
import type { Input } from "../model/input.ts";
import { cloneState, type State } from "../model/state.ts";
import { advance } from "../play/advance.ts";
import { rulesetOf } from "../play/layout.ts";

/** Longer than the walk across any site. */
const LONGEST_WALK = 600;

/** `direction` is -1, 0 or 1. */
export function walking(direction: number, jump = false, action = false): Input {
  return { left: direction < 0, right: direction > 0, jump, action };
}

/** Plays a game by inputs, and keeps them. */
export class Pilot {
  state: State;
  readonly inputs: Input[] = [];

  constructor(state: State) {
    this.state = state;
  }

  /** The middle of the duck. */
  get x(): number {
    return this.state.duck.x + this.state.duck.width / 2;
  }

  play(input: Input): void {
    advance(this.state, input);
    this.inputs.push(input);
  }

  /** Stands still while `holds`. It must stop holding by itself. */
  waitWhile(holds: (state: State) => boolean): void {
    while (holds(this.state)) this.play(walking(0));
  }

  /**
   * Walks to stand still at exactly `x`, or until `isDone`. If the duck would fall in, be stopped, or end at another
   * height than `y`, this plays nothing and returns false.
   */
  walkTo(x: number, y: number, isDone: (state: State) => boolean = () => false): boolean {
    const trial = new Pilot(cloneState(this.state));
    const { duck } = trial.state;
    const { physics } = rulesetOf(trial.state);
    while (!isDone(trial.state) && !(trial.x === x && duck.vx === 0 && duck.grounded && feet(duck) === y)) {
      const from = trial.x;
      const direction = Math.sign(x - from);
      const isClear = direction * stopsAfter(speedAfter(duck.vx, direction, physics), physics) <= Math.abs(x - from);
      const wasSettled = duck.grounded && duck.vx === 0;
      trial.play(walking(isClear ? direction : 0));
      const isStuck = trial.x === from && duck.grounded && (wasSettled || duck.vx !== 0) && !isDone(trial.state);
      if (isStuck || trial.state.lostTicks > 0 || trial.inputs.length > LONGEST_WALK) return false;
    }
    this.state = trial.state;
    this.inputs.push(...trial.inputs);
    return true;
  }
}

/** The pixels covered by one tick at this speed, and by braking after it. */
function stopsAfter(speed: number, physics: Physics): number {
  let pixels = 0;
  for (let vx = speed; vx !== 0; vx = speedAfter(vx, 0, physics)) pixels += vx / TICKS_PER_SECOND;
  return pixels;
}
