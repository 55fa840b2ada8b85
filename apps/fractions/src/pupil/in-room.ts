// Where a game meets a live room, which loads only on a device that has joined one. The game says who is playing a
// class's lesson and leaves a place for a note, and the room fills that in.
import { html, setText } from "@core/shell/dom";
import type { Child } from "../children/children.ts";

export interface Playing {
  readonly child: Child;
  /** The id of the lesson's assignment. */
  readonly lesson: number;
}

export interface RoomSignal {
  readonly kind: "live" | "waiting" | "over";
  /** Whether she has no need of a code, since her answers have arrived or are on their way. */
  readonly isEnough: boolean;
  /** For when she has stopped playing, and wants to know whether she may go. */
  readonly sentence: string;
}

let playing: Playing | undefined;
let listener: ((playing: Playing | undefined) => void) | undefined;
let sentence = "";

/** Call once a child has said that it is she, and not before: the one who was here last may be long gone. */
export function setPlaying(now: Playing | undefined): void {
  playing = now;
  listener?.(playing);
}

export function watchPlaying(watcher: (playing: Playing | undefined) => void): void {
  listener = watcher;
  listener(playing);
}

/** Says how far her answers have got. It is empty outside a room. */
export function roomNote(): HTMLElement {
  const note = html("p", "room-note", sentence);
  note.setAttribute("role", "status");
  return note;
}

export function showRoomSignal(signal: RoomSignal | undefined): void {
  const root = document.documentElement;
  if (root.dataset.room !== (signal?.kind ?? "")) root.dataset.room = signal?.kind ?? "";
  root.classList.toggle("handed-in-live", signal?.isEnough ?? false);
  sentence = signal?.sentence ?? "";
  for (const note of document.querySelectorAll(".room-note")) setText(note, sentence);
}
