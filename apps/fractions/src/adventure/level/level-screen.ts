// The screen on which a level is played. Make one for the page, and `begin` each level on it.
import { TICKS_PER_SECOND } from "@core/fractions";
import { describeChallenge, type Point, type State, step, viewOf } from "@core/fractions/adventure";
import { Controls } from "@core/shell/controls";
import type { Direction } from "@core/shell/direction";
import { html } from "@core/shell/dom";
import { onLeave, onRotate } from "@core/shell/focus";
import { type PadAction, watchGamepads } from "@core/shell/gamepad";
import { bindKeyboard } from "@core/shell/keyboard";
import { runLoop } from "@core/shell/loop";
import { moveFocus, pressFocused } from "@core/shell/menu";
import { Music } from "@core/shell/music";
import { holdNotices } from "@core/shell/notice";
import { exposeState } from "@core/shell/probe";
import { Resolution } from "@core/shell/resolution";
import { Speaker } from "@core/shell/speaker";
import { Viewport } from "@core/shell/viewport";
import { bindMute } from "../../mute.ts";
import type { DuckPainter } from "../../scene/duck.ts";
import { spoken } from "../../speech.ts";
import type { Friend } from "../art/look.ts";
import { loadLook } from "../islands/islands.ts";
import { loadPainters } from "../mechanics/painters.ts";
import { Hud } from "./hud.ts";
import { type Action, holdGamepads, KEYS, toInput } from "./input.ts";
import { PauseMenu } from "./pause-menu.ts";
import { Scene } from "./scene.ts";
import { messageOf } from "./words.ts";

const STEP_MS = 1000 / TICKS_PER_SECOND;
/** How long the duck and its friend cheer before the level is handed back. */
const CHEER_MS = 1500;
/** Falls on the way to one challenge after which the duck is offered a lift. */
const FALLS_FOR_LIFT = 3;
/** Pixels around a control within which a tap works it. A wider control is one to walk along, and is not tapped. */
const TAP = { reach: 26, widest: 160 };
const MENU_KEYS: Partial<Record<string, Direction>> = { left: "left", right: "right", jump: "up", action: "down" };

export interface LevelListener {
  /** After every step. `state.events` tells what happened in it. */
  stepped(state: State): void;
  /** Once the level is won and its cheering is over. The screen goes on painting until it is closed. */
  ended(state: State): void;
  /** The child asked for the map, or to start this level again. */
  left(state: State): void;
  restarted(state: State): void;
}

interface Playing {
  readonly scene: Scene;
  readonly friend: Friend;
  readonly music: Music;
  state: State;
  previous: State;
  falls: number;
  cheerMs: number;
}

export class LevelScreen {
  readonly #listener: LevelListener;
  readonly #controls = new Controls<Action>();
  readonly #speaker = new Speaker({});
  readonly #hud = new Hud(this.#controls, () => this.pause());
  readonly #menu: PauseMenu;
  readonly #element: HTMLElement;
  readonly #toggleMute = bindMute(this.#speaker, this.#hud.mute);
  #playing: Playing | null = null;
  #isPaused = false;
  /** Counts calls of `begin` and `close`, so that art which arrives late starts no level that has been left. */
  #turn = 0;
  /** Milliseconds of unpaused play. */
  #now = 0;
  readonly #resolution = new Resolution();
  readonly #viewport: Viewport;

  constructor(host: HTMLElement, listener: LevelListener) {
    this.#listener = listener;
    this.#menu = new PauseMenu({
      resume: (): void => this.#setPaused(false),
      skip: (): void => {
        this.#setPaused(false);
        this.#controls.tap("skip");
      },
      toggleButtons: (): boolean => this.#element.classList.toggle("with-buttons"),
      restart: (): void => {
        if (this.#playing) listener.restarted(this.#playing.state);
      },
      leave: (): void => {
        if (this.#playing) listener.left(this.#playing.state);
      },
    });
    this.#element = html("div", "level", this.#hud.element, this.#menu.element);
    this.#element.hidden = true;
    host.append(this.#element);
    this.#viewport = new Viewport(this.#hud.canvas, 1);

    bindKeyboard(this.#controls, KEYS, (action) => this.#interceptKey(action));
    this.#hud.canvas.addEventListener("pointerdown", (event) => this.#tapCanvas(event));
    onLeave(() => this.pause());
    onRotate(() => this.pause());
    exposeState(() => this.#playing?.state ?? null, "adventureState");
    const [holdPads, watchPads] = [holdGamepads(this.#controls), watchGamepads((action) => this.#pressPad(action))];
    runLoop({
      stepMs: () => STEP_MS,
      isPaused: () => this.#isPaused || this.#playing?.state.status !== "playing",
      step: (dueAt) => this.#playing && this.#step(this.#playing, dueAt),
      paint: (progress, elapsedMs): void => {
        holdPads(this.#playing !== null && !this.#isPaused);
        watchPads();
        if (this.#playing) this.#paint(this.#playing, progress, this.#isPaused ? 0 : elapsedMs);
      },
    });
  }

  /** The level as it stands, if one is open. */
  get state(): State | null {
    return this.#playing?.state ?? null;
  }

  /** Shows a level, new or saved. It rejects, and changes nothing, if the island's art cannot be fetched. */
  async begin(state: State, duck: DuckPainter, { paused = false } = {}): Promise<void> {
    const turn = ++this.#turn;
    const problems = state.challenges.map(({ problem }) => problem);
    const [look, painters] = await Promise.all([loadLook(state.plan.island), loadPainters(problems)]);
    if (turn !== this.#turn) return;
    const scene = new Scene(this.#viewport, state, { look, painters, duck });
    this.#playing = {
      scene,
      friend: look.friend,
      music: new Music(look.song),
      state,
      previous: state,
      falls: 0,
      cheerMs: 0,
    };
    this.#element.hidden = false;
    this.#setPaused(false);
    this.#hud.begin(state);
    this.#showWords(this.#playing);
    if (paused) this.pause();
  }

  pause(): void {
    if (this.#playing?.state.status === "playing" && !this.#isPaused) this.#setPaused(true);
  }

  close(): void {
    this.#turn++;
    this.#playing = null;
    this.#element.hidden = true;
    holdNotices(false);
  }

  #setPaused(wanted: boolean): void {
    this.#isPaused = wanted;
    this.#controls.releaseAll();
    holdNotices(false);
    this.#hud.element.inert = wanted;
    if (wanted) {
      this.#menu.show(this.#playing?.state.plan.name ?? "");
    } else {
      this.#menu.hide();
      this.#hud.focus();
    }
  }

  #interceptKey(action: Action): boolean {
    if (this.#playing?.state.status !== "playing") return true;
    const direction = typeof action === "string" && MENU_KEYS[action];
    if (action === "mute") this.#toggleMute();
    else if (action === "pause") this.#setPaused(!this.#isPaused);
    else if (!this.#isPaused) return false;
    else if (direction) moveFocus(this.#menu.choices, direction);
    return true;
  }

  #pressPad(action: PadAction): void {
    if (this.#playing?.state.status !== "playing") return;
    if (action === "pause") this.#setPaused(!this.#isPaused);
    else if (!this.#isPaused) return;
    else if (action === "confirm") pressFocused(this.#menu.choices);
    else if (action === "back") this.#setPaused(false);
    else moveFocus(this.#menu.choices, action);
  }

  #tapCanvas({ offsetX, offsetY, button }: PointerEvent): void {
    const view = this.#playing && viewOf(this.#playing.state);
    if (!this.#playing || !view || button !== 0) return;
    const { clientWidth, clientHeight } = this.#hud.canvas;
    const tapped = this.#playing.scene.pointAt(offsetX / clientWidth, offsetY / clientHeight);
    const point: Point = { x: tapped.x - view.origin.x, y: tapped.y - view.origin.y };
    const reaches = view.controls.flatMap(({ id, area }) => {
      if (!area || area.width > TAP.widest) return [];
      const [across, down] = [
        Math.abs(point.x - area.x - area.width / 2),
        Math.abs(point.y - area.y - area.height / 2),
      ];
      return across < area.width / 2 + TAP.reach && down < area.height / 2 + TAP.reach
        ? { id, distance: across + down }
        : [];
    });
    const [nearest] = reaches.sort((a, b) => a.distance - b.distance);
    if (nearest) this.#controls.tap({ use: nearest.id });
  }

  #step(playing: Playing, dueAt: number): void {
    const sample = this.#controls.sample(dueAt);
    const state = step(playing.state, toInput(sample));
    Object.assign(playing, { previous: playing.state, state });
    if (sample.pressed.length > 0) holdNotices(true);
    playing.scene.react(playing.previous, state, this.#now, (tones) => this.#speaker.play(tones));
    for (const { type } of state.events) {
      if (type === "fell") playing.falls++;
      if (type === "opened" || type === "solved" || type === "carried") playing.falls = 0;
      if (type === "solved" || type === "ended") holdNotices(false);
      const speech =
        type === "used" || type === "reopened"
          ? describeChallenge(state)
          : type === "found-duckling" && "Achou um patinho!";
      if (speech) this.#hud.announce(spoken(speech));
    }
    this.#showWords(playing);
    this.#listener.stepped(state);
  }

  #showWords({ state, friend, falls }: Playing): void {
    const view = viewOf(state);
    const isRunning = state.status === "playing" && (view?.phase ?? "ahead") === "ahead";
    this.#hud.show(state, view, messageOf(state, view, friend), isRunning && falls >= FALLS_FOR_LIFT);
  }

  #paint(playing: Playing, progress: number, elapsedMs: number): void {
    const { scene, music, previous, state, cheerMs } = playing;
    this.#now += elapsedMs;
    this.#viewport.mostRatio = this.#resolution.after(elapsedMs, devicePixelRatio);
    scene.paint({ previous, state, progress, elapsedMs }, this.#now);
    if (state.status === "playing") {
      if (!this.#isPaused && !this.#speaker.muted) music.keepPlaying();
      return;
    }
    playing.cheerMs += elapsedMs;
    if (cheerMs < CHEER_MS && playing.cheerMs >= CHEER_MS) this.#listener.ended(state);
  }
}
