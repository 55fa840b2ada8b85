import { createGame, type Input, type State, step, type Weather } from "@core/pet";
import { randomSeed } from "@core/shell/seed";
import { type StorageProblem, Store } from "@core/shell/store";
import { type RealClock, rabbitMsAt, readClock, startRealClock } from "./real-pace.ts";
import { forKeeping, type Kept, LIFE, type Pet } from "./save.ts";
import { type Speed, STORY_START, storyPace } from "./story-pace.ts";

const AUTOSAVE_MS = 2000;
/** A leap of this many rabbit-seconds is an absence, to be told rather than shown. */
const ABSENCE_SECONDS = 300;

export interface Watcher {
  stepped(state: State): void;
  caughtUp(before: State, after: State): void;
  /** Another tab has taken him. */
  lostHim(): void;
  cannotSave(problem: StorageProblem): void;
}

/** The rabbit of this browser: it keeps his clock going and his save safe. */
export class Household {
  speed: Speed = 1;
  /** The real weather, while it is wanted and known. */
  weather?: Weather;
  readonly #store: Store<Kept>;
  readonly #watcher: Watcher;
  readonly #id = `${Date.now()}-${randomSeed()}`;
  #pet: Pet | null = null;
  #saved: Pet | null = null;
  #isOurs = false;
  #weatherGiven = false;
  /** The part of a rabbit-second that story pace has yet to live. */
  #owed = 0;

  constructor(watcher: Watcher) {
    this.#watcher = watcher;
    this.#store = new Store(LIFE, watcher.cannotSave);
    setInterval(() => this.save(), AUTOSAVE_MS);
    this.#store.watch((latest) => this.#isOurs && this.#checkOwner(latest));
  }

  get pet(): Pet | null {
    return this.#pet;
  }

  get isOurs(): boolean {
    return this.#isOurs;
  }

  /** His time, with the fraction of a second that makes movement smooth. */
  get exactTime(): number {
    if (!this.#pet) return 0;
    const { state, clock } = this.#pet;
    return state.time + (clock.pace === "real" ? clock.carryMs / 1000 : this.#owed);
  }

  /** Takes him from wherever he was last open, as he was last saved. Any other tab then stands down. */
  claim(): void {
    this.#store.update(({ pet }) => ({ owner: this.#id, pet }));
    this.#pet = this.#store.value.pet;
    this.#saved = this.#pet;
    this.#isOurs = true;
  }

  /** With a bedtime, he lives in real time. */
  adopt(name: string, bedtime?: number): void {
    const now = Date.now();
    const secondOfDay = bedtime === undefined ? STORY_START : Math.floor(rabbitMsAt(bedtime, now) / 1000);
    const state = createGame({ seed: randomSeed(), name, secondOfDay });
    this.takeIn({ state, clock: bedtime === undefined ? { pace: "story" } : startRealClock(bedtime, now) });
  }

  /** He carries on from where he was, however long he has been in a file. */
  takeIn({ state, clock }: Pet): void {
    this.#pet = { state, clock: clock.pace === "real" ? { ...clock, seenAt: Date.now(), setBackMs: 0 } : clock };
    this.speed = 1;
    this.save();
  }

  changeClock(change: Partial<Pick<RealClock, "bedtime" | "babysitter">>): void {
    this.pass(0, false);
    if (this.#pet?.clock.pace === "real") this.#pet = { ...this.#pet, clock: { ...this.#pet.clock, ...change } };
    this.save();
  }

  act(action: string): void {
    this.#owed = 0;
    this.#step({ action });
    this.save();
  }

  /** Story time waits while `paused`. Real time waits only for the babysitter. */
  pass(elapsedMs: number, paused: boolean): void {
    if (!this.#isOurs || this.#pet?.state.status !== "playing") return;
    const { state, clock } = this.#pet;
    if (clock.pace === "real") this.#passRealTime(state, clock);
    else if (!paused) this.#passStoryTime(state, elapsedMs);
  }

  save(): void {
    const pet = this.#pet;
    if (!this.#isOurs || !pet || pet === this.#saved) return;
    this.#saved = pet;
    this.#store.update((latest) => (this.#checkOwner(latest) ? { owner: this.#id, pet: forKeeping(pet) } : latest));
  }

  #checkOwner({ owner }: Kept): boolean {
    if (owner === this.#id) return true;
    this.#isOurs = false;
    this.#watcher.lostHim();
    return false;
  }

  #passStoryTime(state: State, elapsedMs: number): void {
    const { rate, until } = storyPace(state, this.speed);
    const owed = Math.min(this.#owed + (rate * elapsedMs) / 1000, until - state.time);
    this.#owed = owed % 1;
    if (owed >= 1) this.#step({ seconds: Math.floor(owed) });
  }

  #passRealTime(state: State, previous: RealClock): void {
    const { clock, seconds } = readClock(previous, state.secondOfDay, Date.now());
    const wasAway = seconds >= ABSENCE_SECONDS;
    this.#pet = { state: wasAway ? step(state, { seconds }) : state, clock };
    if (wasAway) this.#watcher.caughtUp(state, this.#pet.state);
    else if (seconds > 0) this.#step({ seconds });
  }

  #step(input: Input): void {
    if (!this.#isOurs || !this.#pet) return;
    const weather = this.weather ?? (this.#weatherGiven ? "seeded" : undefined);
    this.#weatherGiven = this.weather !== undefined;
    this.#pet = { ...this.#pet, state: step(this.#pet.state, { ...input, weather }) };
    this.#watcher.stepped(this.#pet.state);
  }
}
