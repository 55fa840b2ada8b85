import { ROOM_TIMES } from "@core/room-protocol/limits";
import { SECRET } from "@core/room-protocol/messages";
import { KEPT_LETTER, type KeptLetter } from "@core/room-protocol/outbox";
import type { Format } from "@core/shell/store";
import * as v from "valibot";
import { JOINED_ROOMS_KEY } from "../has-joined.ts";

/** How long answers that never reached the teacher go on being offered. A class may meet only once a week. */
const OWED_MS = 8 * 24 * 60 * 60 * 1000;

/** One child's place in a room. */
export interface Seat {
  readonly child: string;
  /** Her secret in this room. */
  readonly token: string;
  readonly letters: readonly KeptLetter[];
}

/** A room that this device has joined. */
export interface JoinedRoom {
  readonly room: string;
  /** The id of its lesson's assignment. */
  readonly lesson: number;
  /** In milliseconds since 1970. */
  readonly joinedAt: number;
  readonly seats: readonly Seat[];
}

/** The one joined last comes first. */
export const JOINED_ROOMS: Format<readonly JoinedRoom[]> = {
  key: JOINED_ROOMS_KEY,
  upgrades: [],
  schema: v.array(
    v.object({
      room: SECRET,
      lesson: v.number(),
      joinedAt: v.number(),
      seats: v.array(v.object({ child: v.string(), token: SECRET, letters: v.array(KEPT_LETTER) })),
    }),
  ),
  initial: [],
};

/** Joining a room again keeps its seats, so a child is still one pupil to the teacher. */
export function withJoined(rooms: readonly JoinedRoom[], joined: Omit<JoinedRoom, "seats">): JoinedRoom[] {
  const seats = rooms.find(({ room }) => room === joined.room)?.seats ?? [];
  return [{ ...joined, seats }, ...rooms.filter(({ room }) => room !== joined.room)];
}

/** The room that a game of this lesson is played in now, if any. */
export function roomOf(rooms: readonly JoinedRoom[], lesson: number | undefined, now: number): JoinedRoom | undefined {
  return rooms.find((room) => room.lesson === lesson && ageOf(room, now) < ROOM_TIMES.keptMs);
}

export function withSeats(
  rooms: readonly JoinedRoom[],
  id: string,
  change: (seats: readonly Seat[]) => readonly Seat[],
): readonly JoinedRoom[] {
  const before = rooms.find(({ room }) => room === id);
  const seats = before && change(before.seats);
  if (!seats || seats === before.seats) return rooms;
  return rooms.map((room) => (room === before ? { ...room, seats } : room));
}

export function owes({ letters }: Seat): boolean {
  return letters.some(({ isCollected }) => !isCollected);
}

/** Without the rooms that are over, and the seats of children whose names have been taken off this device. */
export function tidied(rooms: readonly JoinedRoom[], children: readonly string[], now: number): readonly JoinedRoom[] {
  const kept = rooms
    .map((room) => ({ ...room, seats: room.seats.filter(({ child }) => children.includes(child)) }))
    .filter((room) => ageOf(room, now) < (room.seats.some(owes) ? OWED_MS : ROOM_TIMES.keptMs));
  const size = (list: readonly JoinedRoom[]): number => list.length + list.flatMap(({ seats }) => seats).length;
  return size(kept) === size(rooms) ? rooms : kept;
}

/** A clock that has been set back counts as not having moved, so that it cannot throw anyone out of a room. */
function ageOf({ joinedAt }: JoinedRoom, now: number): number {
  return Math.max(0, now - joinedAt);
}
