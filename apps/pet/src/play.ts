// All that the game needs once he has been adopted. The first load is only the notice, the adoption form and the room
// behind it. This is fetched while the form is being filled in, or at once for a player who has been here before.
import type { GameEvent, State } from "@core/pet";
import { hideNotice, showNotice } from "@core/shell/notice";
import type { StorageProblem } from "@core/shell/store";
import { AlbumHost } from "./album/host.ts";
import { accountCard } from "./cards/account.ts";
import type { Card, CardContext } from "./cards/card-context.ts";
import { withBabysitter } from "./cards/notices.ts";
import { options } from "./cards/options.ts";
import { story } from "./cards/story.ts";
import { Reader } from "./dilemmas/reader.ts";
import { GameView } from "./game-view.ts";
import type { Account } from "./life/account.ts";
import { RealWeather, type WeatherProblem } from "./life/real-weather.ts";
import type { Pet } from "./life/save.ts";
import { SPEEDS } from "./life/story-pace.ts";

/** He lies there this long before the story of his life covers him. */
const MOURNING_MS = 3500;
const NEWSWORTHY: readonly GameEvent["type"][] = ["condition-started", "condition-ended", "band-changed", "ended"];

/** What the game can do with the place where cards are shown. */
export interface CardControls {
  /** Whether a card, or a minigame, covers the game. */
  isOpen(): boolean;
  open(card: Card, onLeave?: () => void): void;
  redraw(): void;
  close(): void;
}

/** Joins his life to the picture, his story, the weather and the album. */
export class Play {
  readonly view: GameView;
  readonly album: AlbumHost;
  readonly #context: CardContext;
  readonly #cards: CardControls;
  readonly #cannotSave: (problem: StorageProblem) => void;
  readonly #reader: Reader;
  readonly #weather: RealWeather;
  #hasRealWeather = false;
  #weatherNotice?: string;
  #mourningMs = 0;

  constructor(first: State, context: CardContext, cards: CardControls, cannotSave: (problem: StorageProblem) => void) {
    this.#context = context;
    this.#cards = cards;
    this.#cannotSave = cannotSave;
    this.view = new GameView(first);
    const { speaker } = this.view;
    this.#reader = new Reader(context, {
      open: cards.open,
      isBusy: cards.isOpen,
      wordsCame: (): void => this.#retell(),
      play: (sound): void => speaker.play(sound),
      cannotSave,
    });
    this.#weather = new RealWeather((problem) => this.#noWeather(problem), cannotSave);
    this.album = new AlbumHost(context, cannotSave, () => speaker.play("grew"));
    this.followSoundSetting();
  }

  /** Sets the room and the bars up afresh for this rabbit. */
  stage(pet: () => Pet): void {
    const [context, cards, reader] = [this.#context, this.#cards, this.#reader];
    const { keeper } = context;
    reader.prepare();
    const changeSpeed = (): void => {
      keeper.speed = SPEEDS[(SPEEDS.indexOf(keeper.speed) + 1) % SPEEDS.length] ?? 1;
      this.view.speaker.play("click");
    };
    this.view.open(pet().state, context.voice(pet), {
      keeper,
      act: (action): void => keeper.act(action),
      bookmark: reader.bookmark,
      cannotSave: this.#cannotSave,
      openDilemma: (): void => void reader.openDilemma(),
      home: { give: (input): void => keeper.give(input), cards: { ...cards, close: context.resume } },
      changeSpeed: pet().clock.pace === "real" ? undefined : changeSpeed,
      openOptions: (): void => cards.open(options()),
      openRecord: (): void => cards.open(() => story(context, pet().state)),
    });
  }

  /** Opens the card that his life calls for or, if there is none, goes back to the game. */
  resume(pet: Pet): void {
    if (pet.account) this.#openAccount(pet, pet.account);
    else if (this.#reader.hasPage) this.#reader.openPage();
    else if (pet.state.status !== "playing") this.#cards.open(this.album.obituary(pet));
    else if (pet.clock.pace === "real" && pet.clock.babysitter) this.#cards.open(withBabysitter);
    else this.#cards.close();
  }

  /** Story time waits while `paused`. */
  pass(elapsedMs: number, paused: boolean): void {
    const { keeper } = this.#context;
    keeper.pass(elapsedMs, paused);
    const weather = this.#weather.read(this.#context.settings().realWeather && keeper.isOurs);
    this.#hasRealWeather = weather !== undefined;
    keeper.setWeather(weather ?? "seeded");
    if (this.#mourningMs <= 0) return;
    this.#mourningMs -= elapsedMs;
    if (this.#mourningMs <= 0) this.#context.resume();
  }

  paint(elapsedMs: number): void {
    const { exactTime: time, speed } = this.#context.keeper;
    this.view.paint(elapsedMs, { time, speed, hasRealWeather: this.#hasRealWeather });
    const isCovered = this.#cards.isOpen() || this.#mourningMs > 0;
    this.album.medals.pass(elapsedMs, isCovered ? undefined : this.view.noticeBoard);
  }

  stepped(state: State): void {
    const { keeper } = this.#context;
    this.view.present(state);
    if (keeper.pet) this.album.stepped(keeper.pet);
    // An open account says how he is now.
    if (keeper.pet?.account && state.events.some(({ type }) => NEWSWORTHY.includes(type))) this.#cards.redraw();
    if (state.events.some(({ type }) => type === "ended")) this.#mourningMs = MOURNING_MS;
    this.#reader.follow(state);
  }

  /** Notes the pages of his story that an absence has brought. */
  noteAbsence(state: State): void {
    this.#reader.bookmark.follow(state);
  }

  stopMourning(): void {
    this.#mourningMs = 0;
  }

  followSoundSetting(): void {
    this.view.speaker.muted = !this.#context.settings().sound;
  }

  retryWeather(): void {
    this.#weather.retry();
    if (this.#weatherNotice) hideNotice(this.#weatherNotice);
  }

  #openAccount(pet: Pet, opened: Account): void {
    const { keeper } = this.#context;
    const draw: Card = (context) => {
      const { state, account } = keeper.pet ?? pet;
      return accountCard(context, state, account ?? opened);
    };
    this.#cards.open(draw, () => keeper.markAccountRead());
  }

  /** What is on screen was drawn before the words of his story had come. A form is left alone, for the focus in it. */
  #retell(): void {
    this.view.refresh();
    if (this.#reader.hasPage && !this.#cards.isOpen()) this.#context.resume();
    else if (!(document.activeElement instanceof HTMLInputElement)) this.#cards.redraw();
  }

  #noWeather(problem: WeatherProblem): void {
    this.#weatherNotice = this.#context.labels().weather[problem];
    showNotice(this.#weatherNotice);
    if (problem === "no-reply") return;
    this.#context.change({ realWeather: false });
    this.#cards.redraw();
  }
}
