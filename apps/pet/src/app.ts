import { createGame, type GameEvent, type Mod, type State } from "@core/pet";
import type { Household } from "@core/pet/household";
import { byId } from "@core/shell/dom";
import { hideNotice, placeNotices, showNotice } from "@core/shell/notice";
import { type StorageProblem, Store } from "@core/shell/store";
import { adoption } from "./cards/adoption.ts";
import type { Card, CardContext, Newcomer } from "./cards/card-context.ts";
import { replacing } from "./cards/files.ts";
import { contentNotice, elsewhere, withBabysitter } from "./cards/notices.ts";
import { Screen } from "./cards/screen.ts";
import type { Reader } from "./dilemmas/reader.ts";
import { giveUp } from "./failure.ts";
import type { GameView } from "./game-view.ts";
import type { Account } from "./life/account.ts";
import type { AlbumKeeper } from "./life/album-keeper.ts";
import { Keeper } from "./life/keeper.ts";
import type { RealWeather, WeatherProblem } from "./life/real-weather.ts";
import type { Pet } from "./life/save.ts";
import { SPEEDS } from "./life/story-pace.ts";
import type * as Play from "./play.ts";
import { WaitingRoom } from "./scene/waiting-room.ts";
import { SETTINGS, type Settings } from "./settings.ts";
import type { Labels } from "./words/en.ts";
import { loadSignage, loadTranslation, type Signage, type Translation, type Voice, voiceFor } from "./words/voice.ts";

/** He lies there this long before the story of his life covers him. */
const MOURNING_MS = 3500;
const NEWSWORTHY: readonly GameEvent["type"][] = ["condition-started", "condition-ended", "band-changed", "ended"];

type Rest = readonly [typeof Play, Translation];

function loadTheRest(language: Settings["language"]): Promise<Rest> {
  return Promise.all([import("./play.ts"), loadTranslation(language)]);
}

/** Joins his life to the picture and the cards, and knows which card, if any, stands between the player and the game. */
export class App implements CardContext {
  readonly keeper: Keeper;
  readonly #settings: Store<Settings>;
  /** Who waits in the room to be adopted. */
  readonly #stray: Pet = { state: createGame(), clock: { pace: "story" }, account: null };
  readonly #waitingRoom = new WaitingRoom(byId("canvas", HTMLCanvasElement));
  readonly #screen = new Screen(() => this.#view?.speaker.play("click"));
  readonly #reported = new Set<StorageProblem>();
  /** These come with the rest of the game, and his time stands still until they have. */
  #play?: typeof Play;
  #translation?: Translation;
  #view?: GameView;
  #reader?: Reader;
  #weather?: RealWeather;
  #album?: Play.AlbumHost;
  #arrival?: Promise<void>;
  /** He waits here until the player has said yes or no, whatever other card comes in between. */
  #newcomer?: Newcomer;
  /** The form that he came from, which still has what was typed in it if the player says no. */
  #form?: Card;
  /** What it means to leave the card that is open. */
  #onLeave?: () => void;
  /** The card that was last opened and, if it came from `show`, where leaving it leads. */
  #card?: Card;
  #aside?: { readonly back?: Card };
  #signage: Signage;
  /** The setting that the translation was loaded for. */
  #language: Settings["language"];
  #hasRealWeather = false;
  #hasWeatherNotice = false;
  #mourningMs = 0;

  /** Nothing can be shown, or said of a problem, until the settings have named a language and it has arrived. */
  static async start(): Promise<App> {
    const early: StorageProblem[] = [];
    let report: (problem: StorageProblem) => unknown = (problem) => early.push(problem);
    const settings = new Store(SETTINGS, (problem) => report(problem));
    const { language, noticeSeen } = settings.value;
    const app = new App(settings, ...(await Promise.all([loadSignage(language), noticeSeen && loadTheRest(language)])));
    report = (problem): void => app.#cannotSave(problem);
    for (const problem of early) report(problem);
    return app;
  }

  private constructor(settings: Store<Settings>, signage: Signage, rest: Rest | false) {
    const cannotSave = (problem: StorageProblem): void => this.#cannotSave(problem);
    this.#settings = settings;
    this.#signage = signage;
    this.#language = settings.value.language;
    if (rest) this.#setUp(rest);
    this.keeper = new Keeper({
      cannotSave,
      stepped: (state): void => this.#stepped(state),
      lostHim: this.resume,
      caughtUp: (): void => {
        this.#reader?.bookmark.follow(this.#resident().state);
        this.#restart();
        this.#view?.receiveGifts();
      },
    });
    this.bringBack();
    settings.watch(({ language }) => {
      this.#followSoundSetting();
      if (language !== this.#language) void this.changeLanguage(language);
    });
  }

  readonly settings = (): Settings => this.#settings.value;

  readonly labels = (): Labels => this.#signage.labelsAbout(this.#resident().state.name);

  readonly voice = (pet: () => Pet = this.#resident): Voice => {
    if (!this.#translation) throw new Error("The words of his life come with the rest of the game");
    return voiceFor(this.#translation, pet);
  };

  readonly #resident = (): Pet => this.keeper.pet ?? this.#stray;

  get hasCardOpen(): boolean {
    return this.#screen.isOpen || this.keeper.isHeld;
  }

  change(settings: Partial<Settings>): void {
    this.#settings.update((latest) => ({ ...latest, ...settings }));
    this.#followSoundSetting();
    if (!settings.realWeather) return;
    this.#weather?.retry();
    if (this.#hasWeatherNotice) hideNotice();
  }

  async changeLanguage(language: Settings["language"]): Promise<void> {
    const translation = await loadTranslation(language).catch(() => undefined);
    if (!translation) return showNotice(this.labels().noLanguage);
    this.#signage = translation;
    this.#translation = translation;
    this.#language = language;
    this.change({ language });
    this.restage();
    this.#screen.redraw();
  }

  restage(): void {
    this.#stage(this.#resident);
  }

  adoptAnother(form: Card = adoption()): void {
    this.#form = form;
    this.#stage(() => this.#stray);
    this.#open(form, () => {
      this.#form = undefined;
      this.restage();
    });
  }

  adoptWith(mod: Mod): void {
    this.adoptAnother(adoption(mod));
  }

  show(card: Card, back?: Card): void {
    this.#open(card);
    this.#aside = { back };
  }

  refresh(card: Card): void {
    if (this.#screen.isOpen && card === this.#card) this.#screen.open(() => card(this));
  }

  readonly openAlbum = (): void => this.#whenPlaying(() => this.#album && this.show(this.#album.album()));

  readonly withAlbum = (task: (album: AlbumKeeper) => void): void =>
    this.#whenPlaying(() => this.#album && task(this.#album.keeper));

  takeAlbum(album: Household): void {
    if (this.#merge(album, true)) this.openAlbum();
  }

  offer(newcomer: Newcomer): void {
    // The question must be about the rabbit who would really be erased.
    if (!this.keeper.isOurs) this.keeper.claim();
    this.#newcomer = newcomer;
    this.#restart();
  }

  readonly accept = (): void => {
    const newcomer = this.#newcomer;
    if (!newcomer || (newcomer.album && !this.#merge(newcomer.album))) return;
    if (!this.keeper.takeIn(newcomer.pet)) return;
    this.#newcomer = undefined;
    this.#form = undefined;
    this.#restart();
    if (!newcomer.album)
      this.#whenPlaying(() => this.#view?.say(newcomer.greeting ?? this.voice().words.ages.baby.line));
  };

  readonly bringBack = (): void => {
    this.keeper.claim();
    // Another tab may have adopted since this one's form was opened.
    if (!this.#newcomer) this.#form = undefined;
    this.#restart();
  };

  readonly resume = (): void => {
    const { pet, isOurs } = this.keeper;
    const [newcomer, play, { noticeSeen }] = [this.#newcomer, this.#play, this.settings()];
    if (noticeSeen && !play) this.#arrival ??= this.#fetchTheRest();
    if (pet && isOurs) this.#album?.keeper.keep(pet);
    if (!noticeSeen) this.#open(contentNotice);
    else if (!isOurs) this.#open(() => elsewhere(this, newcomer));
    else if (newcomer) this.#askToReplace(pet, newcomer);
    else if (!pet || this.#form) this.adoptAnother(this.#form);
    else if (!play || !this.#album) this.#screen.close();
    else if (pet.account) this.#openAccount(play, pet.account);
    else if (this.#reader?.hasPage) this.#reader.openPage();
    else if (pet.state.status !== "playing") this.#open(this.#album.obituary(pet));
    else if (pet.clock.pace === "real" && pet.clock.babysitter) this.#open(withBabysitter);
    else this.#screen.close();
  };

  readonly leave = (): void => {
    this.#onLeave?.();
    if (this.#aside?.back) this.show(this.#aside.back);
    else this.resume();
  };

  escape(): void {
    // With no rabbit there is nothing behind the card, and drawing it again would lose the name being typed.
    if (!this.#screen.isOpen) this.#view?.closeTray();
    else if (this.keeper.pet || this.#aside) this.leave();
  }

  step(ms: number): void {
    const { keeper } = this;
    if (!this.#play) return;
    keeper.pass(ms, this.#screen.isOpen);
    const weather = this.#weather?.read(this.settings().realWeather && keeper.isOurs);
    this.#hasRealWeather = weather !== undefined;
    keeper.setWeather(weather ?? "seeded");
    if (this.#mourningMs <= 0) return;
    this.#mourningMs -= ms;
    if (this.#mourningMs <= 0) this.resume();
  }

  paint(elapsedMs: number): void {
    const { exactTime: time, speed } = this.keeper;
    if (this.#view) this.#view.paint(elapsedMs, { time, speed, hasRealWeather: this.#hasRealWeather });
    else this.#waitingRoom.paint(elapsedMs, this.#stray.state.secondOfDay);
    placeNotices(this.#screen.isOpen ? undefined : this.#view?.noticeBoard);
    this.#album?.medals.pass(elapsedMs, this.hasCardOpen || this.#mourningMs > 0 ? undefined : this.#view?.noticeBoard);
  }

  async #fetchTheRest(): Promise<void> {
    this.#setUp(await loadTheRest(this.#language).catch(giveUp));
    // Drawing the adoption form again would take the focus from the name being typed.
    if (this.keeper.pet) this.#restart();
    else this.restage();
  }

  #setUp([play, translation]: Rest): void {
    // The language may have been changed while this was on its way.
    this.#translation ??= translation;
    this.#play = play;
    this.#view = new play.GameView(this.#stray.state);
    this.#reader = new play.Reader(this, {
      open: (card, onLeave): void => this.#open(card, onLeave),
      isBusy: (): boolean => this.hasCardOpen,
      wordsCame: (): void => this.#retell(),
      play: (sound): void => this.#view?.speaker.play(sound),
      cannotSave: (problem): void => this.#cannotSave(problem),
    });
    this.#weather = new play.RealWeather(
      (problem) => this.#noWeather(problem),
      (problem) => this.#cannotSave(problem),
    );
    this.#album = new play.AlbumHost(
      this,
      (problem) => this.#cannotSave(problem),
      () => this.#view?.speaker.play("grew"),
    );
    this.#followSoundSetting();
  }

  /** Says what came of it, if that is a refusal or if `isTold`. */
  #merge(album: Household, isTold = false): boolean {
    const { file } = this.labels();
    const graves = this.#album?.keeper.gravesNewIn(album) ?? 0;
    const fits = this.#album?.keeper.merge(album) === true;
    if (!fits) showNotice(`${file["no-room"]} ${file.unchanged}`);
    else if (isTold || graves > 0) showNotice(file.joined(graves));
    return fits;
  }

  #whenPlaying(task: () => void): void {
    if (this.#play) task();
    else void this.#arrival?.then(task);
  }

  #followSoundSetting(): void {
    if (this.#view) this.#view.speaker.muted = !this.settings().sound;
  }

  /** Shows a card, which is drawn again whenever a choice on it is made. */
  #open(draw: Card, onLeave?: () => void): void {
    this.#onLeave = onLeave;
    this.#card = draw;
    this.#aside = undefined;
    this.#view?.closeTray();
    this.#screen.open(() => draw(this));
  }

  #openAccount({ accountCard }: typeof Play, opened: Account): void {
    const draw = (): HTMLElement => accountCard(this, this.#resident().state, this.#resident().account ?? opened);
    this.#open(draw, () => this.keeper.markAccountRead());
  }

  #askToReplace(resident: Pet | null, newcomer: Newcomer): void {
    const decline = (): void => {
      this.#newcomer = undefined;
    };
    if (!resident) this.accept();
    else
      this.withAlbum((album) => {
        if (resident === newcomer.father && album.isBuried(resident)) this.accept();
        else this.#open(() => replacing(this, album, resident, newcomer), decline);
      });
  }

  /** For a rabbit who does not follow from the one on screen. */
  #restart(): void {
    this.#mourningMs = 0;
    this.restage();
    this.resume();
  }

  #stage(pet: () => Pet): void {
    const [{ keeper }, reader] = [this, this.#reader];
    if (!this.#play || !reader) return;
    reader.prepare();
    const { options, story } = this.#play;
    const changeSpeed = (): void => {
      keeper.speed = SPEEDS[(SPEEDS.indexOf(keeper.speed) + 1) % SPEEDS.length] ?? 1;
      this.#view?.speaker.play("click");
    };
    this.#view?.open(pet().state, this.voice(pet), {
      keeper,
      act: (action): void => keeper.act(action),
      bookmark: reader.bookmark,
      cannotSave: (problem): void => this.#cannotSave(problem),
      openDilemma: (): void => void reader.openDilemma(),
      home: {
        give: (input): void => keeper.give(input),
        cards: {
          isOpen: (): boolean => this.hasCardOpen,
          open: (draw): void => this.#open(draw),
          redraw: (): void => this.#screen.redraw(),
          close: this.resume,
        },
      },
      changeSpeed: pet().clock.pace === "real" ? undefined : changeSpeed,
      openOptions: (): void => this.#open(options()),
      openRecord: (): void => this.#open(() => story(this, pet().state)),
    });
  }

  #stepped(state: State): void {
    this.#view?.present(state);
    if (this.keeper.pet) this.#album?.stepped(this.keeper.pet);
    // An open account says how he is now.
    if (this.keeper.pet?.account && state.events.some(({ type }) => NEWSWORTHY.includes(type))) this.#screen.redraw();
    if (state.events.some(({ type }) => type === "ended")) this.#mourningMs = MOURNING_MS;
    this.#reader?.follow(state);
  }

  /** What is on screen was drawn before the words of his story had come. A form is left alone, for the focus in it. */
  #retell(): void {
    this.#view?.refresh();
    if (this.#reader?.hasPage && !this.hasCardOpen) this.resume();
    else if (!(document.activeElement instanceof HTMLInputElement)) this.#screen.redraw();
  }

  #noWeather(problem: WeatherProblem): void {
    showNotice(this.labels().weather[problem]);
    this.#hasWeatherNotice = true;
    if (problem === "no-reply") return;
    this.change({ realWeather: false });
    this.#screen.redraw();
  }

  /** Each is said once, though the game goes on trying to save, and a moment later, when the keeper exists. */
  #cannotSave(problem: StorageProblem): void {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.#hasWeatherNotice = false;
    queueMicrotask(() => showNotice(this.labels().storage[problem]));
  }
}
