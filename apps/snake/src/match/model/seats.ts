import { readName } from "@core/ranking-protocol/name";
import { DIFFICULTIES, type Difficulty } from "@core/snake";
import * as v from "valibot";

export const KEY_SETS = ["wasd", "arrows", "ijkl"] as const;
export type KeySet = (typeof KEY_SETS)[number];

/** What a person steers with. A gamepad has the number that the browser gives it. */
export type Device = KeySet | "touch" | `pad-${number}`;

/**
 * One of the four places round the board, each with its own colour and pattern. The even ones are at the left end, or
 * the top, and 0 and 1 are in opposite corners.
 */
export const SLOTS = [0, 1, 2, 3] as const;
export type Slot = (typeof SLOTS)[number];

/** Who has a snake. `name` is "" for the slot's own, which follows the language. */
export interface Seat {
  readonly slot: Slot;
  readonly name: string;
  readonly driver: Device | Difficulty;
}

export const NAME = v.pipe(
  v.string(),
  v.check((name) => name === "" || readName(name).problem === undefined),
);

const PAD = v.custom<Device>((value) => typeof value === "string" && /^pad-\d{1,2}$/.test(value));

export const SEATS: v.GenericSchema<unknown, Seat[]> = v.pipe(
  v.array(
    v.object({
      slot: v.picklist(SLOTS),
      name: NAME,
      driver: v.union([v.picklist([...KEY_SETS, "touch", ...DIFFICULTIES]), PAD]),
    }),
  ),
  v.check((seats) => new Set(seats.map(({ slot }) => slot)).size === seats.length),
);

export function isCpu(driver: Seat["driver"]): driver is Difficulty {
  return DIFFICULTIES.some((level) => level === driver);
}

export function isPad(driver: Seat["driver"]): boolean {
  return driver.startsWith("pad-");
}

/** In the order of the engine's seats, so that two or four snakes start at their players' ends of the board. */
export function inPlayingOrder(seats: readonly Seat[]): Seat[] {
  const rank = ({ slot }: Seat): number => (seats.length === 2 ? SLOTS.length * (slot % 2) + slot : slot);
  return [...seats].sort((one, other) => rank(one) - rank(other));
}

/** Where a device sits down: a set of keys at its own slot, or else at any free one, or else in place of a CPU. */
export function slotFor(seats: readonly Seat[], device: Device): Slot | undefined {
  const free = SLOTS.filter((slot) => !seats.some((seat) => seat.slot === slot));
  return (
    free.find((slot) => KEY_SETS[slot as number] === device) ??
    free[0] ??
    seats.findLast(({ driver }) => isCpu(driver))?.slot
  );
}

/** A part of the screen, in shares of its length and of its breadth. */
export interface Zone {
  readonly along: readonly [from: number, to: number];
  readonly across: readonly [from: number, to: number];
}

/** Where a seat's finger may land. Those who play by touch share the screen: by ends, and then by sides. */
export function zoneOf(seats: readonly Seat[], { slot }: Seat): Zone {
  const others = seats.filter((seat) => seat.driver === "touch" && seat.slot !== slot);
  const half = (isShared: boolean, isFirst: boolean): Zone["along"] =>
    isShared ? (isFirst ? [0, 0.5] : [0.5, 1]) : [0, 1];
  return {
    along: half(
      others.some((other) => other.slot % 2 !== slot % 2),
      slot % 2 === 0,
    ),
    across: half(
      others.some((other) => other.slot % 2 === slot % 2),
      slot === 0 || slot === 3,
    ),
  };
}

/** The index of the seat whose zone has this point, or -1. */
export function seatTouchedAt(seats: readonly Seat[], along: number, across: number): number {
  const isIn = (share: number, [from, to]: Zone["along"]): boolean => share >= from && share <= to;
  return seats.findIndex((seat) => {
    const zone = zoneOf(seats, seat);
    return seat.driver === "touch" && isIn(along, zone.along) && isIn(across, zone.across);
  });
}
