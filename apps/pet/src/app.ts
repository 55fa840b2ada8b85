import { createGame, type State } from "@core/pet";
import { showNotice } from "@core/shell/notice";
import { type StorageProblem, Store } from "@core/shell/store";
import { adoption } from "./cards/adoption.ts";
import type { Desk } from "./cards/desk.ts";
import { absence, contentNotice, elsewhere, withBabysitter } from "./cards/notices.ts";
import { options } from "./cards/options.ts";
import { Screen } from "./cards/screen.ts";
import { story } from "./cards/story.ts";
import { Household } from "./life/household.ts";
import { RealWeather, type WeatherProblem } from "./life/real-weather.ts";
import { SPEEDS } from "./life/story-pace.ts";
import { SETTINGS, type Settings, type Voice, voiceFor } from "./settings.ts";
import { Theatre } from "./theatre.ts";

/** He lies there this long before the story of his life covers him. */
const MOURNING_MS = 3500;

/** Joins his life to the picture and the cards, and knows which card, if any, stands between the player and the game. */
export class App implements Desk {
  readonly household: Household;
  readonly #settings: Store<Settings>;
  readonly #weather: RealWeather;
  /** Who waits in the room to be adopted. */
  readonly #stray = createGame();
  readonly #theatre = new Theatre(this.#stray);
  readonly #screen = new Screen(() => this.#theatre.speaker.play("click"));
  readonly #reported = new Set<StorageProblem>();
  #mourningMs = 0;

  constructor() {
    const cannotSave = (problem: StorageProblem): void => this.#cannotSave(problem);
    this.#settings = new Store(SETTINGS, cannotSave);
    this.#weather = new RealWeather((problem) => this.#noWeather(problem), cannotSave);
    this.household = new Household({
      cannotSave,
      stepped: (state): void => this.#stepped(state),
      lostHim: this.resume,
      caughtUp: (before, after): void => {
        this.#stage(after);
        this.open(() => absence(this, before, after));
      },
    });
    this.household.claim();
    this.restart();
  }

  readonly settings = (): Settings => this.#settings.value;

  readonly voice = (): Voice => voiceFor(this.settings(), this.household.pet?.state.name);

  change(settings: Partial<Settings>): void {
    this.#settings.update((latest) => ({ ...latest, ...settings }));
    this.#theatre.speaker.muted = !this.settings().sound;
    if (settings.language) this.#stage(this.household.pet?.state ?? this.#stray);
  }

  open(draw: (desk: Desk) => HTMLElement): void {
    this.#theatre.closeTray();
    this.#screen.open(() => draw(this));
  }

  adoptAnother(): void {
    this.#stage(this.#stray);
    this.open(adoption());
  }

  readonly resume = (): void => {
    const { pet, isOurs } = this.household;
    if (!this.settings().noticeSeen) this.open(contentNotice);
    else if (!isOurs) this.open(elsewhere);
    else if (!pet) this.adoptAnother();
    else if (pet.state.status !== "playing") this.open(() => story(this, pet.state));
    else if (pet.clock.pace === "real" && pet.clock.babysitter) this.open(withBabysitter);
    else this.#screen.close();
  };

  restart(greeting?: string): void {
    this.#mourningMs = 0;
    this.#theatre.speaker.muted = !this.settings().sound;
    this.#stage(this.household.pet?.state ?? this.#stray);
    this.resume();
    if (greeting) this.#theatre.say(greeting);
  }

  escape(): void {
    // With no rabbit there is nothing behind the card, and drawing it again would lose the name being typed.
    if (!this.#screen.isOpen) this.#theatre.closeTray();
    else if (this.household.pet) this.resume();
  }

  step(ms: number): void {
    const { household } = this;
    household.weather = this.settings().realWeather && household.isOurs ? this.#weather.read() : undefined;
    household.pass(ms, this.#screen.isOpen);
    if (this.#mourningMs <= 0) return;
    this.#mourningMs -= ms;
    if (this.#mourningMs <= 0) this.resume();
  }

  paint(elapsedMs: number): void {
    const { exactTime: time, speed, weather } = this.household;
    this.#theatre.paint(elapsedMs, { time, speed, hasRealWeather: weather !== undefined });
  }

  #stage(state: State): void {
    const { household } = this;
    const changeSpeed = (): void => {
      household.speed = SPEEDS[(SPEEDS.indexOf(household.speed) + 1) % SPEEDS.length] ?? 1;
      this.#theatre.speaker.play("click");
    };
    this.#theatre.open(state, this.voice(), {
      act: (action): void => household.act(action),
      changeSpeed: household.pet?.clock.pace === "real" ? undefined : changeSpeed,
      openOptions: (): void => this.open(options),
      openRecord: (): void => this.open(() => story(this, household.pet?.state ?? state)),
    });
  }

  #stepped(state: State): void {
    this.#theatre.present(state);
    for (const event of state.events) {
      if (event.type === "ended") this.#mourningMs = MOURNING_MS;
      // An emergency should not go by at sixteen minutes a second.
      if (event.type === "condition-started" && (event.condition === "coma" || event.condition === "sick"))
        this.household.speed = 1;
      if (event.type === "band-changed" && !event.rose && (event.band === "starving" || event.band === "terminal"))
        this.household.speed = 1;
    }
  }

  #noWeather(problem: WeatherProblem): void {
    showNotice(this.voice().labels.weather[problem]);
    if (problem !== "no-location") return;
    this.change({ realWeather: false });
    this.#screen.redraw();
  }

  /** Each is said once, though the game goes on trying to save, and a moment later, when the language is known. */
  #cannotSave(problem: StorageProblem): void {
    if (!this.#reported.has(problem)) queueMicrotask(() => showNotice(this.voice().labels.storage[problem]));
    this.#reported.add(problem);
  }
}
