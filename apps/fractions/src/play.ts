import { type PadIndex, type State, step, TICKS_PER_SECOND, targetPad, WORLD } from "@core/fractions";
import { createAnnouncer } from "@core/shell/announcer";
import { Controls } from "@core/shell/controls";
import { byId } from "@core/shell/dom";
import { onGoingAway, onLeave } from "@core/shell/focus";
import { bindKeyboard } from "@core/shell/keyboard";
import { runLoop } from "@core/shell/loop";
import { holdNotices } from "@core/shell/notice";
import { exposeState } from "@core/shell/probe";
import { Speaker } from "@core/shell/speaker";
import { bindHoldButton, onTap, watchTouch } from "@core/shell/touch";
import { type Action, KEYS, toInput } from "./input.ts";
import type { Journal } from "./journal.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { newGame } from "./lessons/lessons.ts";
import { bindMute } from "./mute.ts";
import { Panels } from "./panels/panels.ts";
import type { SavedGame } from "./saved-games.ts";
import { Scene } from "./scene/scene.ts";
import type { Sprites } from "./scene/sprites.ts";
import { SOUNDS, soundOf } from "./sounds.ts";
import { narrate, narrateQuestion } from "./words.ts";

export interface Game {
  /** Hears of every game that begins, but for the page's first. */
  onBegin?: () => void;
  /** Undefined for the game's own five questions. */
  lesson(): Lesson | undefined;
  /** Starts a new game of the lesson, or takes up a saved one. */
  begin(lesson: Lesson | undefined, saved?: SavedGame): void;
  pause(): void;
  /** Holds the game still behind the list of unfinished ones, or lets it go. */
  setChoosing(choosing: boolean): void;
  isChoosing(): boolean;
  /** Whether nothing has been done in this game yet. */
  isUntouched(): boolean;
}

/** Runs a game on the page: input, then `step`, then picture, sound and speech for what happened. */
export function play(first: Lesson | undefined, sprites: Sprites, journal: Journal): Game {
  let lesson: Lesson | undefined;
  let state = newGame(first);
  let previous = state;
  let aim: PadIndex | null = null;
  let paused = false;
  let choosing = false;
  let isUntouched = true;

  /** Hidden while the islands are open. */
  const screen = byId("game");

  watchTouch();
  const controls = new Controls<Action>();
  const speaker = new Speaker(SOUNDS);
  const announce = createAnnouncer();
  const scene = new Scene(byId("canvas", HTMLCanvasElement), sprites, WORLD);
  const panels = new Panels((pad) => controls.tap(pad));
  const toggleMute = bindMute(speaker);

  function begin(chosen: Lesson | undefined, saved?: SavedGame): void {
    journal.leave(state);
    show(chosen, saved?.state ?? newGame(chosen), saved);
    game.onBegin?.();
  }

  function show(chosen: Lesson | undefined, opening: State, saved?: SavedGame): void {
    lesson = chosen;
    state = opening;
    previous = state;
    paused = false;
    choosing = false;
    isUntouched = saved === undefined;
    controls.releaseAll();
    holdNotices(false);
    journal.begin(lesson, saved);
    scene.begin(lesson !== undefined);
    panels.begin(state, lesson);
    announce(narrateQuestion(state));
  }

  function setPaused(wanted: boolean): void {
    controls.releaseAll();
    holdNotices(false);
    if (state.status !== "playing" || choosing || wanted === paused) return;
    paused = wanted;
    panels.showPause(paused);
  }

  function setChoosing(wanted: boolean): void {
    if (wanted === choosing) return;
    choosing = wanted;
    paused = wanted;
    panels.showOffer(wanted);
  }

  function interceptKey(action: Action): boolean {
    if (screen.hidden) return true;
    if (action === "mute") toggleMute();
    // Any key of the game's resumes it, and does no more, so that resuming never costs a life.
    else if (action === "pause" || paused) setPaused(!paused);
    else return false;
    return true;
  }

  function tick(dueAt: number): void {
    previous = state;
    const sample = controls.sample(dueAt);
    state = step(state, toInput(sample));
    if (sample.pressed.length > 0) {
      isUntouched = false;
      // From a child's first move to her answer, the pads stay where they are.
      holdNotices(state.status === "playing");
    }
    // A hand-in is known by its seed and played again from it, so each game of a class's lesson needs its own.
    if (lesson?.assignment && previous.status !== "playing" && state.status === "playing") begin(lesson);
    for (const event of state.events) {
      scene.react(event, state);
      panels.react(event, state);
      if (event.type === "restarted") journal.begin(lesson);
      // Practice has learnt the child's level, which a reload would forget.
      if (event.type === "restarted") isUntouched = state.practice === null;
      if (event.type === "answered" || event.type === "fell") {
        journal.record(state);
        holdNotices(false);
      }
      const sound = soundOf(event);
      if (sound) speaker.play(sound);
      const speech = narrate(event, state);
      if (speech) announce(speech);
    }
    const target = targetPad(state);
    if (target !== null && target !== aim) speaker.play("aim");
    aim = target;
  }

  bindKeyboard(controls, KEYS, interceptKey);
  for (const action of ["left", "jump", "right"] as const) bindHoldButton(controls, byId(action), action);
  onTap(byId("restart"), () => controls.tap("restart"));
  onTap(byId("pause"), () => setPaused(true));
  onTap(byId("resume"), () => setPaused(false));
  onLeave(() => setPaused(true));
  onGoingAway(() => journal.leave(state));
  exposeState(() => state);
  show(first, state);

  runLoop({
    stepMs: () => 1000 / TICKS_PER_SECOND,
    isPaused: () => paused || screen.hidden === true,
    step: tick,
    paint(progress: number, frameMs: number): void {
      if (screen.hidden) return;
      const elapsedMs = paused ? 0 : frameMs;
      const cameraX = scene.paint({ previous, state, progress, elapsedMs, aim });
      panels.follow(state, cameraX, aim, elapsedMs);
    },
  });
  const game: Game = {
    lesson: () => lesson,
    begin,
    pause: () => setPaused(true),
    setChoosing,
    isChoosing: () => choosing,
    isUntouched: () => isUntouched,
  };
  return game;
}
