import { ROOM_TIMES } from "@core/room-protocol/limits";
import { SECRET } from "@core/room-protocol/messages";
import type { Format } from "@core/shell/store";
import * as v from "valibot";

/** Each open room holds one of the six connections that a browser gives a server, in each of the teacher's tabs. */
export const MOST_OPEN = 3;
/** Closed rooms that can still be opened again with the same code. */
const MOST_CLOSED = 20;

/** A room that this device has opened. Its results are in the gradebook, and not here. */
export interface HostedRoom {
  /** The id of a lesson in the gradebook, which has at most one room. */
  readonly lesson: number;
  /** Whoever has it can read the room, so it is left out of backups. */
  readonly key: string;
  /** Whether pupils are given the class list. */
  readonly hasNames: boolean;
  /** In milliseconds since 1970. Null once it has been closed. */
  readonly openedAt: number | null;
}

/** The one opened last comes first. */
export const HOSTED_ROOMS: Format<readonly HostedRoom[]> = {
  key: "fliperama.fractions.hosted-rooms",
  upgrades: [],
  schema: v.array(
    v.object({ lesson: v.number(), key: SECRET, hasNames: v.boolean(), openedAt: v.nullable(v.number()) }),
  ),
  initial: [],
};

/** A room that nobody closed is over once the server would have forgotten it. */
export function isOpen({ openedAt }: HostedRoom, now: number): boolean {
  return openedAt !== null && now - openedAt < ROOM_TIMES.keptMs;
}

export function withOpened(
  rooms: readonly HostedRoom[],
  opened: Omit<HostedRoom, "openedAt">,
  now: number,
): HostedRoom[] {
  const others = rooms.filter((room) => room.lesson !== opened.lesson);
  const closed = others.filter((room) => !isOpen(room, now)).slice(0, MOST_CLOSED);
  return [{ ...opened, openedAt: now }, ...others.filter((room) => isOpen(room, now)), ...closed];
}

export function withClosed(rooms: readonly HostedRoom[], key: string): HostedRoom[] {
  return rooms.map((room) => (room.key === key ? { ...room, openedAt: null } : room));
}
