import { type Input, parseState, type State, step, type Weather } from "@core/pet";
import { randomSeed } from "@core/shell/seed";
import { type StorageProblem, Store } from "@core/shell/store";
import { addToAccount, EMPTY_ACCOUNT } from "./account.ts";
import { msUntil, type RealClock, readClock, startRealClock } from "./real-pace.ts";
import { forKeeping, type Kept, LIFE, type Pet } from "./save.ts";
import { type Speed, storyPace } from "./story-pace.ts";

const AUTOSAVE_MS = 2000;
/** A leap of the player's clock this long is an absence, to be told rather than shown. */
const ABSENCE_MS = 5 * 60_000;
/** While an account is unread, a shorter one adds to it too. */
const FURTHER_ABSENCE_MS = 60_000;

export interface Watcher {
  stepped(state: State): void;
  /** He has lived through an absence, and has an account of it. */
  caughtUp(): void;
  /** Another tab has taken him. */
  lostHim(): void;
  cannotSave(problem: StorageProblem): void;
}

/** The rabbit of this browser: it keeps his clock going and his save safe. */
export class Keeper {
  speed: Speed = 1;
  /** His time waits, at either pace, for a minigame. Real time is caught up with afterwards. */
  isHeld = false;
  /** At story pace, a short action is drawn out, so that the offer of its minigame can be read. */
  lingers = false;
  readonly #store: Store<Kept>;
  readonly #watcher: Watcher;
  readonly #id = `${Date.now()}-${randomSeed()}`;
  #pet: Pet | null = null;
  #saved: Pet | null = null;
  #isOurs = false;
  /** What he was last given. It is not known of a rabbit who has just come from a save or a file. */
  #weather?: Weather | "seeded";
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
    this.#weather = undefined;
  }

  /**
   * He carries on from where he was, however long he has been in a file. Returns false, with nothing replaced, if
   * another tab turns out to have taken over.
   */
  takeIn(pet: Pet): boolean {
    const { clock } = pet;
    if (!this.#checkOwner(this.#store.reload())) return false;
    this.#pet = { ...pet, clock: clock.pace === "real" ? { ...clock, seenAt: Date.now(), setBackMs: 0 } : clock };
    this.#weather = undefined;
    this.speed = 1;
    this.save();
    return true;
  }

  markAccountRead(): void {
    if (this.#pet) this.#pet = { ...this.#pet, account: null };
    this.save();
  }

  /** A change holds at once, even while his time stands still. */
  setWeather(weather: Weather | "seeded"): void {
    if (weather === this.#weather || this.#pet?.state.status !== "playing") return;
    this.#weather = weather;
    this.#step({ weather });
    this.save();
  }

  changeClock(change: Partial<Pick<RealClock, "bedtime" | "babysitter">>): void {
    this.pass(0, false);
    if (this.#pet?.clock.pace === "real") this.#pet = { ...this.#pet, clock: { ...this.#pet.clock, ...change } };
    this.save();
  }

  /** With a bedtime he lives in real time from now on, and without one at story pace. His own clock carries on from where it is. */
  changePace(bedtime?: number): void {
    this.pass(0, true);
    if (!this.#pet) return;
    this.#owed = this.exactTime - this.#pet.state.time;
    const clock: Pet["clock"] =
      bedtime === undefined
        ? { pace: "story" }
        : { ...startRealClock(bedtime, Date.now()), carryMs: this.#owed * 1000 };
    this.#pet = { ...this.#pet, clock };
    this.speed = 1;
    this.save();
  }

  /** Throws an `InputError` for a bad name. */
  rename(name: string): void {
    if (this.#pet) this.#pet = { ...this.#pet, state: parseState({ ...this.#pet.state, name }) };
    this.save();
  }

  act(action: string): void {
    this.#owed = 0;
    this.#step({ action });
    this.save();
  }

  /** For an input that takes no time, such as buying a thing. */
  give(input: Input): void {
    this.#step(input);
    this.save();
  }

  /** At story pace, goes straight to the end of what he is doing. */
  seeThrough(): void {
    if (this.#pet?.clock.pace !== "story") return;
    const { activity, time } = this.#pet.state;
    if (activity) this.#step({ seconds: activity.endsAt - time });
  }

  /** Story time waits while `paused`. Real time waits only for the babysitter. */
  pass(elapsedMs: number, paused: boolean): void {
    if (this.isHeld || !this.#isOurs || this.#pet?.state.status !== "playing") return;
    const { state, clock } = this.#pet;
    if (clock.pace === "real") this.#passRealTime(this.#pet, clock);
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
    const { rate, until } = storyPace(state, this.speed, this.lingers);
    const owed = Math.min(this.#owed + (rate * elapsedMs) / 1000, until - state.time);
    this.#owed = owed % 1;
    if (owed >= 1) this.#step({ seconds: Math.floor(owed) });
  }

  #passRealTime(pet: Pet, previous: RealClock): void {
    const { state: before, account } = pet;
    const now = Date.now();
    const { clock, seconds, elapsedMs } = readClock(previous, before.secondOfDay, now);
    const wasAway = elapsedMs >= (account ? FURTHER_ABSENCE_MS : ABSENCE_MS);
    if (seconds === 0) {
      this.#pet = { ...pet, clock };
      return;
    }
    // Today's weather says nothing of the hours that he spent alone.
    const after = step(before, { seconds, weather: wasAway ? undefined : this.#realWeather });
    const start = { ...previous, seenAt: now - elapsedMs };
    const dateOf = (time: number): number =>
      Math.min(now, start.seenAt + msUntil(start, before.secondOfDay, time - before.time));
    // What happens behind an unread account goes unseen, and so belongs in it.
    const open = account ?? (wasAway ? EMPTY_ACCOUNT : null);
    const stretch = { before, after, awayMs: wasAway ? elapsedMs : 0, dateOf };
    this.#pet = { ...pet, state: after, clock, account: open && addToAccount(open, stretch) };
    if (!wasAway) {
      this.#watcher.stepped(after);
      return;
    }
    // The spell that he was given may have run out meanwhile.
    this.#weather = undefined;
    this.#watcher.caughtUp();
  }

  /** It holds for one spell only, so every step gives it again. */
  get #realWeather(): Weather | undefined {
    return this.#weather === "seeded" ? undefined : this.#weather;
  }

  #step(input: Input): void {
    if (!this.#isOurs || !this.#pet) return;
    this.#pet = { ...this.#pet, state: step(this.#pet.state, { weather: this.#realWeather, ...input }) };
    this.#watcher.stepped(this.#pet.state);
  }
}
