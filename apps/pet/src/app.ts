import { createGame, type Mod } from "@core/pet";
import type { Household } from "@core/pet/household";
import { byId } from "@core/shell/dom";
import { placeNotices, showNotice } from "@core/shell/notice";
import { type StorageProblem, Store } from "@core/shell/store";
import { adoption } from "./cards/adoption.ts";
import type { Card, CardContext, Newcomer } from "./cards/card-context.ts";
import { replacing } from "./cards/files.ts";
import { contentNotice, elsewhere } from "./cards/notices.ts";
import { Screen } from "./cards/screen.ts";
import { giveUp } from "./failure.ts";
import type { AlbumKeeper } from "./life/album-keeper.ts";
import { Keeper } from "./life/keeper.ts";
import type { Pet } from "./life/save.ts";
import type { CardControls, Play } from "./play.ts";
import { WaitingRoom } from "./scene/waiting-room.ts";
import { SETTINGS, type Settings } from "./settings.ts";
import { ChosenLanguage } from "./words/chosen-language.ts";
import type { Labels } from "./words/en.ts";
import type { Voice } from "./words/voice.ts";

/** Knows which card, if any, stands between the player and the game. */
export class App implements CardContext {
  readonly keeper: Keeper;
  readonly #settings: Store<Settings>;
  readonly #language: ChosenLanguage;
  /** Who waits in the room to be adopted. */
  readonly #stray: Pet = { state: createGame(), clock: { pace: "story" }, account: null };
  readonly #waitingRoom = new WaitingRoom(byId("canvas", HTMLCanvasElement));
  readonly #screen = new Screen(() => this.#play?.view.speaker.play("click"));
  readonly #reported = new Set<StorageProblem>();
  /** The rest of the game. His time stands still until it has come. */
  #play?: Play;
  #arrival?: Promise<Play>;
  /** He waits here until the player has said yes or no, whatever other card comes in between. */
  #newcomer?: Newcomer;
  /** The form that he came from, which still has what was typed in it if the player says no. */
  #form?: Card;
  /** What it means to leave the card that is open. */
  #onLeave?: () => void;
  /** The card that was last opened and, if it came from `show`, where leaving it leads. */
  #card?: Card;
  #aside?: { readonly back?: Card };

  /** Nothing can be shown, or said of a problem, until the settings have named a language and it has arrived. */
  static async start(): Promise<App> {
    const early: StorageProblem[] = [];
    let report: (problem: StorageProblem) => unknown = (problem) => early.push(problem);
    const settings = new Store(SETTINGS, (problem) => report(problem));
    const { language, noticeSeen } = settings.value;
    const [words, rest] = await Promise.all([
      ChosenLanguage.load(language, noticeSeen),
      noticeSeen ? import("./play.ts") : undefined,
    ]);
    const app = new App(settings, words, rest?.Play);
    report = app.#cannotSave;
    for (const problem of early) report(problem);
    return app;
  }

  private constructor(settings: Store<Settings>, language: ChosenLanguage, rest?: typeof Play) {
    this.#settings = settings;
    this.#language = language;
    if (rest) this.#setUp(rest);
    this.keeper = new Keeper({
      cannotSave: this.#cannotSave,
      stepped: (state): void => this.#play?.stepped(state),
      lostHim: this.resume,
      caughtUp: (): void => {
        this.#play?.noteAbsence(this.#resident().state);
        this.#restart();
        this.#play?.view.receiveGifts();
      },
    });
    this.bringBack();
    settings.watch((latest) => {
      this.#play?.followSoundSetting();
      if (latest.language !== language.setting) void this.changeLanguage(latest.language);
    });
  }

  readonly settings = (): Settings => this.#settings.value;

  readonly labels = (): Labels => this.#language.labelsAbout(this.#resident().state.name);

  readonly voice = (pet: () => Pet = this.#resident): Voice => this.#language.voiceFor(pet);

  readonly #resident = (): Pet => this.keeper.pet ?? this.#stray;

  get hasCardOpen(): boolean {
    return this.#screen.isOpen || this.keeper.isHeld;
  }

  change(settings: Partial<Settings>): void {
    this.#settings.update((latest) => ({ ...latest, ...settings }));
    this.#play?.followSoundSetting();
    if (settings.realWeather) this.#play?.retryWeather();
  }

  async changeLanguage(language: Settings["language"]): Promise<void> {
    if (!(await this.#language.changeTo(language))) return showNotice(this.labels().noLanguage);
    this.change({ language });
    this.restage();
    this.#screen.redraw();
  }

  restage(): void {
    this.#play?.stage(this.#resident);
  }

  adoptAnother(form: Card = adoption()): void {
    this.#form = form;
    this.#play?.stage(() => this.#stray);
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

  readonly openAlbum = (): void => this.#whenPlaying(({ album }) => this.show(album.album()));

  readonly withAlbum = (task: (album: AlbumKeeper) => void): void =>
    this.#whenPlaying(({ album }) => task(album.keeper));

  takeAlbum(album: Household): void {
    if (this.#play?.album.merge(album, true)) this.openAlbum();
  }

  offer(newcomer: Newcomer): void {
    // The question must be about the rabbit who would really be erased.
    if (!this.keeper.isOurs) this.keeper.claim();
    this.#newcomer = newcomer;
    this.#restart();
  }

  readonly accept = (): void => {
    const newcomer = this.#newcomer;
    if (!newcomer || (newcomer.album && !this.#play?.album.merge(newcomer.album))) return;
    if (!this.keeper.takeIn(newcomer.pet)) return;
    this.#newcomer = undefined;
    this.#form = undefined;
    this.#restart();
    if (!newcomer.album)
      this.#whenPlaying(({ view }) => view.say(newcomer.greeting ?? this.voice().words.ages.baby.line));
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
    if (pet && isOurs) play?.album.keeper.keep(pet);
    if (!noticeSeen) this.#open(contentNotice);
    else if (!isOurs) this.#open(() => elsewhere(this, newcomer));
    else if (newcomer) this.#askToReplace(pet, newcomer);
    else if (!pet || this.#form) this.adoptAnother(this.#form);
    else if (play) play.resume(pet);
    else this.#screen.close();
  };

  readonly leave = (): void => {
    this.#onLeave?.();
    if (this.#aside?.back) this.show(this.#aside.back);
    else this.resume();
  };

  escape(): void {
    // With no rabbit there is nothing behind the card, and drawing it again would lose the name being typed.
    if (!this.#screen.isOpen) this.#play?.view.closeTray();
    else if (this.keeper.pet || this.#aside) this.leave();
  }

  step(ms: number): void {
    this.#play?.pass(ms, this.#screen.isOpen);
  }

  paint(elapsedMs: number): void {
    placeNotices(this.#screen.isOpen ? undefined : this.#play?.view.noticeBoard);
    if (this.#play) this.#play.paint(elapsedMs);
    else this.#waitingRoom.paint(elapsedMs, this.#stray.state.secondOfDay);
  }

  async #fetchTheRest(): Promise<Play> {
    const [rest] = await Promise.all([import("./play.ts"), this.#language.loadTheRest()]).catch(giveUp);
    const play = this.#setUp(rest.Play);
    // Drawing the adoption form again would take the focus from the name being typed.
    if (this.keeper.pet) this.#restart();
    else this.restage();
    return play;
  }

  #setUp(Rest: typeof Play): Play {
    const cards: CardControls = {
      isOpen: () => this.hasCardOpen,
      open: (card, onLeave) => this.#open(card, onLeave),
      redraw: () => this.#screen.redraw(),
      close: () => this.#screen.close(),
    };
    this.#play = new Rest(this.#stray.state, this, cards, this.#cannotSave);
    return this.#play;
  }

  #whenPlaying(task: (play: Play) => void): void {
    if (this.#play) task(this.#play);
    else void this.#arrival?.then(task);
  }

  /** Shows a card, which is drawn again whenever a choice on it is made. */
  #open(draw: Card, onLeave?: () => void): void {
    this.#onLeave = onLeave;
    this.#card = draw;
    this.#aside = undefined;
    this.#play?.view.closeTray();
    this.#screen.open(() => draw(this));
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
    this.#play?.stopMourning();
    this.restage();
    this.resume();
  }

  /** Each is said once, though the game goes on trying to save, and a moment later, when the keeper exists. */
  readonly #cannotSave = (problem: StorageProblem): void => {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    queueMicrotask(() => showNotice(this.labels().storage[problem]));
  };
}
