import { ROOM_LIMITS, ROOM_TIMES } from "@core/room-protocol/limits";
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
  /** The tokens of the pupils whom the teacher has taken out of it. */
  readonly removed?: readonly string[];
}

/** The one opened last comes first. */
export const HOSTED_ROOMS: Format<readonly HostedRoom[]> = {
  key: "fliperama.fractions.hosted-rooms",
  upgrades: [],
  schema: v.array(
    v.object({
      lesson: v.number(),
      key: SECRET,
      hasNames: v.boolean(),
      openedAt: v.nullable(v.number()),
      removed: v.optional(v.array(SECRET)),
    }),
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

/** Takes a pupil out of a lesson's room, or lets her back in. */
export function withRemoval(
  rooms: readonly HostedRoom[],
  lesson: number,
  token: string,
  isRemoved: boolean,
): HostedRoom[] {
  return rooms.map((room) => {
    if (room.lesson !== lesson) return room;
    const others = room.removed?.filter((other) => other !== token) ?? [];
    return { ...room, removed: isRemoved ? [...others, token].slice(-ROOM_LIMITS.pupils) : others };
  });
}
