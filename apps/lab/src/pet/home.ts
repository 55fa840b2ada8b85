import { Dice, seedRandom } from "@core/kit";
import {
  advance,
  availability,
  type Choice,
  createGame,
  FLOOR,
  type Input,
  type Options,
  type State,
  tablesOf,
} from "@core/pet";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
/** The time that a player takes to find the next button. */
const FUMBLE_SECONDS = 5;
/** A stream that the engine does not use. */
const CARER_STREAM = 100;

/** A rabbit, and the few things that a simulated player can do with one. */
export class Home {
  readonly state: State;
  /** The player's own whims. */
  readonly dice: Dice;
  /** Every input so far, if asked for. */
  readonly inputs?: Input[];
  #leavesAt = 0;

  constructor(seed: number, options: Omit<Options, "seed"> = {}, inputs?: Input[]) {
    this.state = createGame({ ...options, seed });
    this.dice = new Dice(seedRandom(seed, CARER_STREAM));
    this.inputs = inputs;
  }

  get isAlive(): boolean {
    return this.state.status === "playing";
  }

  get isVisiting(): boolean {
    return this.isAlive && this.state.time < this.#leavesAt;
  }

  waitUntil(time: number): void {
    if (time > this.state.time) this.#give({ seconds: time - this.state.time });
  }

  arrive(time: number, seconds: number): void {
    this.waitUntil(time);
    this.#leavesAt = this.state.time + seconds;
  }

  can(action: string): boolean {
    return this.isVisiting && availability(this.state, action).allowed;
  }

  /** Presses a button if it is open and the visit is not over, and watches until he is done or it is time to go. */
  press(action: string, score?: number): boolean {
    if (!this.can(action)) return false;
    this.#give({ action, seconds: FUMBLE_SECONDS, ...(score !== undefined && { score }) });
    this.waitUntil(Math.min(this.state.activity?.endsAt ?? 0, this.#leavesAt));
    return true;
  }

  /** Tries some buttons in a random order, until one works. */
  pressAny(actions: readonly string[]): boolean {
    const first = this.dice.between(0, actions.length - 1);
    return [...actions.slice(first), ...actions.slice(0, first)].some((action) => this.press(action));
  }

  /** Answers whoever is at the door, if anyone is. */
  answer(choose: (open: readonly Choice[], home: Home) => Choice): void {
    const { dilemma } = this.state;
    if (!dilemma) return;
    const choices = tablesOf(this.state).story?.cards[dilemma.id]?.choices ?? [];
    const open = choices.filter(({ id }) => dilemma.choices.includes(id));
    this.#give({ choice: choose(open, this).id });
  }

  /** Buys any hat or piece of furniture that he lacks and can afford, and puts it to use if there is room. */
  shop(): void {
    const { story } = this.state;
    const things = Object.entries(tablesOf(this.state).story?.things ?? {});
    const wanted = things.filter(([id, { price }]) => story && price <= story.money && !story.things.includes(id));
    if (wanted.length === 0) return;
    const [thing, { kind }] = this.dice.pick(wanted);
    const at = { x: this.dice.between(0, FLOOR.width), y: 0 };
    this.#give({ buy: thing, ...(kind === "hat" ? { wear: thing } : { place: { thing, at } }) });
  }

  /** The midnight that begins each day for as long as he lives. */
  *days(): Generator<number> {
    for (let day = 0; this.isAlive && day < tablesOf(this.state).life.lastDay; day++) yield day * DAY;
    this.waitUntil(Number.MAX_SAFE_INTEGER);
  }

  #give(input: Input): void {
    this.inputs?.push(input);
    advance(this.state, input);
  }
}
