import type { State } from "@core/pet";
import { createAnnouncer } from "@core/shell/announcer";
import { byId } from "@core/shell/dom";
import { showNotice } from "@core/shell/notice";
import { Speaker } from "@core/shell/speaker";
import type { StorageProblem } from "@core/shell/store";
import type { Bookmark } from "./life/bookmark.ts";
import type { Keeper } from "./life/keeper.ts";
import { Offer } from "./minigames/offer.ts";
import { Buttons } from "./panels/buttons.ts";
import { Middle } from "./panels/middle.ts";
import { TopBar, type TopBarControls } from "./panels/top-bar.ts";
import { pointOf } from "./pointer.ts";
import { Scene } from "./scene/scene.ts";
import { SOUNDS, soundOf } from "./sounds.ts";
import { Belongings, type Home } from "./things/belongings.ts";
import { comment } from "./words/commentary.ts";
import type { Voice } from "./words/voice.ts";

/** At 16 times the pace, hiccups would otherwise be a drum roll. */
const SAME_SOUND_MS = 350;

export interface Controls extends Omit<TopBarControls, "announce"> {
  readonly home: Pick<Home, "cards" | "give">;
  readonly keeper: Keeper;
  readonly bookmark: Bookmark;
  act(action: string): void;
  openDilemma(): void;
  cannotSave(problem: StorageProblem): void;
}

/** What changes from one frame to the next without any step. */
export interface Moment {
  readonly time: number;
  readonly speed: number;
  readonly hasRealWeather: boolean;
}

/** Everything that the player sees and hears of his life. It is told what happened, and decides nothing. */
export class GameView {
  readonly speaker: Speaker<string> = new Speaker(SOUNDS);
  readonly #canvas = byId("canvas", HTMLCanvasElement);
  readonly #announce = createAnnouncer();
  readonly #belongings = new Belongings();
  readonly #scene: Scene;
  readonly #offer = new Offer();
  readonly #playedAt = new Map<string, number>();
  #state: State;
  #cast?: { voice: Voice; top: TopBar; middle: Middle; buttons: Buttons };

  constructor(first: State) {
    this.#state = first;
    this.#scene = new Scene(this.#canvas, first, this.#belongings.furniture, this.#cannotShow);
  }

  /** Where a notice can be shown without moving or covering anything that matters. */
  get noticeBoard(): HTMLElement | undefined {
    return this.#cast?.top.noticeBoard;
  }

  /** Sets everything up afresh: for another rabbit, another language, or after an absence. */
  open(
    state: State,
    voice: Voice,
    { act, home, keeper, bookmark, openDilemma, cannotSave, ...topControls }: Controls,
  ): void {
    const announce = this.#announce;
    document.documentElement.lang = voice.labels.tag;
    this.#cast = {
      voice,
      top: new TopBar(voice, { ...topControls, announce }),
      middle: new Middle(voice, {
        act,
        announce,
        cannotShow: this.#cannotShow,
        tap: (click): void => this.#tap(click, { act, openDilemma }),
        openDilemma,
        comment: (event, after): string | undefined => comment(event, after, voice, bookmark),
      }),
      buttons: new Buttons(voice, state, { act, opened: (menu): void => this.speaker.play(`menu ${menu}`) }),
    };
    this.#belongings.open({ ...home, voice, announce, state: () => this.#state, say: (text) => this.say(text) });
    this.#offer.open({ keeper, voice, announce, cannotSave, play: (sound): void => this.speaker.play(sound) });
    this.#scene.cutTo(state);
    this.#show(state, true);
  }

  present(state: State): void {
    if (!this.#cast) return;
    this.#scene.stepTo(state, this.#cast.voice);
    this.#cast.middle.tell(state);
    // Gates close and repeats wear off with no event, but only ever as the clock shows a new minute or so.
    this.#show(state, state.events.length > 0 || Math.floor(state.time / 60) !== Math.floor(this.#state.time / 60));
    this.#belongings.tell(state);
    // A band that an action has just changed is drowned out by the action.
    const loud = state.events.filter(({ type }) => type !== "band-changed");
    for (const event of loud.length > 0 ? loud : state.events) this.#play(soundOf(event));
  }

  /** Call it once the room has been set up after an absence. */
  receiveGifts(): void {
    this.#belongings.receive(this.#state);
  }

  /** Writes everything again, for words that have only now come. */
  refresh(): void {
    this.#show(this.#state, true);
  }

  say(text: string): void {
    this.#cast?.middle.say(text);
  }

  closeTray(): void {
    this.#cast?.buttons.close();
    this.#cast?.middle.incident.close();
  }

  paint(elapsedMs: number, { time, speed, hasRealWeather }: Moment): void {
    if (!this.#cast || this.#offer.pass(elapsedMs)) return;
    const { voice, top, middle, buttons } = this.#cast;
    top.pass(elapsedMs, speed);
    middle.pass(elapsedMs, this.#state, time, hasRealWeather);
    if (buttons.isOpen) middle.incident.close();
    this.#scene.callOver(buttons.isOpen);
    this.#scene.paint(elapsedMs, time, voice.clock.secondOfDay);
    this.#belongings.pass();
  }

  readonly #cannotShow = (): void => {
    if (this.#cast) showNotice(this.#cast.voice.labels.noPicture);
  };

  #show(state: State, inFull: boolean): void {
    this.#state = state;
    this.#cast?.top.showGauges(state);
    if (!inFull || !this.#cast) return;
    const { voice, top, middle, buttons } = this.#cast;
    for (const panel of [top, middle, buttons, this.#belongings, this.#offer]) panel.show(state);
    this.#canvas.setAttribute("aria-label", describe(state, voice));
  }

  #play(sound: string): void {
    if (performance.now() - (this.#playedAt.get(sound) ?? -SAME_SOUND_MS) < SAME_SOUND_MS) return;
    this.#playedAt.set(sound, performance.now());
    this.speaker.play(sound);
  }

  #tap(click: MouseEvent, { act, openDilemma }: Pick<Controls, "act" | "openDilemma">): void {
    if (this.#cast?.buttons.isOpen) {
      this.closeTray();
      return;
    }
    const point = click.detail > 0 ? pointOf(click) : undefined;
    if (point && this.#scene.hasDirtAt(point)) act("sweep");
    else if (point && this.#scene.hasCallerAt(point)) openDilemma();
    else if (this.#scene.tickle(point)) this.speaker.play("tickled");
    else if (point) this.#belongings.tap(point);
  }
}

function describe({ name, conditions, dirt }: State, { words, labels }: Voice): string {
  return [name, ...conditions.map((id) => words.conditions[id].title), `${labels.dirtOnFloor}: ${dirt.length}`].join(
    ". ",
  );
}
