import type { State } from "@core/pet";
import { onGoingAway, onLeave, onRotate } from "@core/shell/focus";
import type { Language } from "@core/shell/language";
import { runLoop } from "@core/shell/loop";
import { exposeState } from "@core/shell/probe";
import { randomSeed } from "@core/shell/seed";
import { type Tone, tune } from "@core/shell/speaker";
import type { StorageProblem } from "@core/shell/store";
import type { Keeper } from "../life/keeper.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { timeOfDay } from "../places/place.ts";
import type { Voice } from "../words/voice.ts";
import { claimBack, releaseBack } from "./back.ts";
import { resultCard, verdictOf, waitingCard } from "./cards.ts";
import { CONFETTI } from "./effects.ts";
import { Hand, STILL } from "./hand.ts";
import type { Memory } from "./memory.ts";
import { Overlay } from "./overlay.ts";
import { Round } from "./round.ts";
import type { Show } from "./show.ts";
import { SHOWS } from "./shows.ts";
import { Stage } from "./stage.ts";
import type { MinigameId } from "./words/offers.ts";
import type { MinigameWords } from "./words/words.ts";

/** What a minigame needs of the rest of the game. */
export interface Host {
  readonly keeper: Keeper;
  readonly voice: Voice;
  play(sound: readonly Tone[]): void;
  announce(message: string): void;
  cannotSave(problem: StorageProblem): void;
}

interface Loaded {
  readonly show: Show;
  wordsAbout(name: string): MinigameWords;
}

interface Plan extends Loaded {
  readonly id: MinigameId;
  readonly state: State;
  readonly byTouch: boolean;
  /** A stored game to carry on with. */
  readonly unfinished: unknown;
  readonly memory: Memory;
  closed(): void;
}

export async function load(id: MinigameId, language: Language): Promise<Loaded> {
  const words = language === "pt" ? import("./words/pt.ts") : import("./words/en.ts");
  const [{ show }, { wordsAbout }] = await Promise.all([SHOWS[id](), words]);
  return { show, wordsAbout };
}

const STEP_MS = 1000 / 60;
/** Steps: of each number of the count that starts or resumes a game, and between the end and the result. */
const COUNT = { from: 3, ticks: 27 };
const CURTAIN = 66;
const CENTRE = { x: 240, y: 220 };
const SOUNDS = {
  count: tune([7], 0.1).map((tone) => ({ ...tone, fade: 0.1 })),
  won: tune([0, 4, 7, 12, 7, 12, 16], 0.1),
  lost: tune([4, 3, 2, -3], 0.22),
};

/** The one that is open, which the page's loop and listeners below serve. */
let current: Session | undefined;

/** A minigame, from its opening to its result. His own time stands still meanwhile, and whoever opened it sees to that. */
export class Session {
  readonly round: Round;
  phase: "waiting" | "counting" | "playing" | "ending" | "result" = "waiting";
  readonly #plan: Plan;
  readonly #host: Host;
  readonly #words: MinigameWords;
  readonly #overlay: Overlay;
  readonly #stage: Stage;
  readonly #hand: Hand;
  #byTouch: boolean;
  #phaseTick = 0;
  #result?: HTMLElement;

  constructor(plan: Plan, host: Host) {
    const { id, show, state } = plan;
    const words = plan.wordsAbout(state.name);
    [this.#plan, this.#host, this.#words, this.#byTouch] = [plan, host, words, plan.byTouch];
    const overlay = new Overlay(id, words[id].title, words, show.pads ?? [], () => this.pause());
    const say = (line: string): void => {
      overlay.say(line);
      host.announce(line);
    };
    this.#overlay = overlay;
    const secondsLater = show.endsAction && state.activity ? state.activity.endsAt - state.time : 0;
    const isNight = timeOfDay(((state.secondOfDay + secondsLater) / 3600) % 24) === "night";
    this.#stage = new Stage(overlay.viewport.context, buildOf(state), isNight, { play: host.play, say });
    this.#hand = new Hand(overlay.surface, overlay.toArena, show.pads !== undefined);
    // The walk home comes after the drinking, whenever it is played.
    const alcohol = Math.max(0, Math.min(state.attributes.alcohol + (state.activity?.changes.alcohol ?? 0), 100));
    this.round = new Round(show, { seed: randomSeed(), alcohol }, this.#stage, words);
    if (plan.unfinished) this.round.restore(plan.unfinished);
    const { tick, score } = this.round.state;
    overlay.showStep(score, show.progress(this.round.state), STILL);
    overlay.showPads(plan.byTouch);
    current = this;
    this.#stage.say(words[id].lines.opening);
    if (tick === 0) claimBack();
    if (plan.unfinished || state.story?.bests[id] === undefined) this.#wait();
    else this.#count();
  }

  pause(): void {
    if (this.phase === "counting" || this.phase === "playing") this.#wait();
  }

  /** Esc pauses, carries on from a pause, and closes the result. Before the game has begun it skips it. */
  escape(): void {
    if (this.#hasNothingToLose) this.close();
    else if (this.phase === "waiting") this.#count();
    else this.pause();
  }

  /** The browser's Back does as Esc, but from a pause it leaves the page, and the game is kept. */
  back(): void {
    if (this.#hasNothingToLose || this.phase === "ending") this.close();
    else if (this.phase === "waiting") history.back();
    else this.pause();
  }

  useDevice(byTouch: boolean): void {
    this.#byTouch = byTouch;
    this.#overlay.showHowTo(this.#howTo);
    this.#overlay.showPads(byTouch);
  }

  /** Before the end, this leaves him the usual result. */
  close(): void {
    this.putAside();
    this.#plan.memory.forget();
    releaseBack();
    if (this.#result && this.#plan.show.endsAction) this.#host.keeper.seeThrough();
  }

  /** Leaves the page to something else, and keeps a game that has not ended for whichever tab has him next. */
  putAside(): void {
    this.pause();
    current = undefined;
    this.#overlay.remove();
    this.#plan.closed();
  }

  step(dueAt: number): void {
    const gesture = this.#hand.sample(dueAt);
    const { round } = this;
    const tick = this.#phaseTick++;
    if (this.phase === "playing") {
      round.step(gesture);
      this.#overlay.showStep(round.state.score, this.#plan.show.progress(round.state), gesture);
      if (round.state.status !== "playing") this.#finish();
    } else if (this.phase === "counting" && tick % COUNT.ticks === 0) {
      const left = COUNT.from - tick / COUNT.ticks;
      if (left === 0) this.#enter("playing");
      else this.#host.play(SOUNDS.count);
    } else if (this.phase === "ending" && tick === CURTAIN) {
      this.#enter("result");
      this.#overlay.showCard(this.#result);
    }
  }

  paint(progress: number, elapsedMs: number): void {
    const [area, stage] = [this.#overlay.begin(elapsedMs), this.#stage];
    stage.frame(area, this.#overlay.viewport.scale, elapsedMs, () => {
      this.round.paint(this.phase === "playing" && this.#phaseTick > 0 ? progress : 1);
      const left = COUNT.from - Math.floor(this.#phaseTick / COUNT.ticks);
      if (this.phase === "counting") stage.letter(String(Math.max(1, left)), CENTRE.x, CENTRE.y, 130);
    });
  }

  get #hasNothingToLose(): boolean {
    return this.phase === "result" || (this.phase === "waiting" && this.round.state.tick === 0);
  }

  get #howTo(): string {
    return this.#words[this.#plan.id].howTo[this.#byTouch ? "touch" : "keys"];
  }

  #enter(phase: Session["phase"]): void {
    this.phase = phase;
    this.#phaseTick = 0;
  }

  #wait(): void {
    const [words, { memory, state, id }] = [this.#words, this.#plan];
    const label = this.round.state.tick === 0 ? words.start : words.resume;
    memory.keep(state, id, this.round.state);
    this.#enter("waiting");
    this.#hand.letGo();
    this.#overlay.showCard(waitingCard(words[id].title, words, [label, (): void => this.#count()], () => this.close()));
    this.#overlay.showHowTo(this.#howTo);
    this.#host.announce(this.#howTo);
  }

  #count(): void {
    claimBack();
    this.#enter("counting");
    this.#overlay.showCard();
    this.#overlay.showHowTo(this.#howTo);
  }

  /** The score is saved at once, so closing the page on the result loses nothing. */
  #finish(): void {
    const [{ keeper, voice, announce, play }, { id, state: before }, words] = [this.#host, this.#plan, this.#words];
    const { score, status } = this.round.state;
    this.#enter("ending");
    this.#overlay.showStep(score, 1, STILL);
    keeper.give({ score });
    this.#plan.memory.forget();
    const result = { id, score, before, after: keeper.pet?.state ?? before };
    this.#result = resultCard(result, words[id], words, voice.words, () => this.close());
    announce(`${words.score}: ${score}. ${verdictOf(words[id], score)}`);
    play(status === "won" ? SOUNDS.won : SOUNDS.lost);
    if (status === "won") this.#stage.burst(CONFETTI, CENTRE);
  }
}

runLoop({
  stepMs: () => STEP_MS,
  isPaused: () => !current,
  step: (dueAt) => current?.step(dueAt),
  paint: (progress, elapsedMs) => current?.paint(progress, elapsedMs),
});
exposeState(() => current && { screen: current.phase, ...current.round.state }, "minigameState");
onLeave(() => current?.pause());
onGoingAway(() => current?.pause());
addEventListener("popstate", () => current?.back());
onRotate(() => current?.pause());
addEventListener("pointerdown", ({ pointerType }) => current?.useDevice(pointerType !== "mouse"));
addEventListener("keydown", ({ key, repeat }) => {
  current?.useDevice(false);
  if (key === "Escape" && !repeat) current?.escape();
});
