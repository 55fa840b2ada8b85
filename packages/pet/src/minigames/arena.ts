// Every minigame is played in a square of 480, with the origin at the top left.
import { between, type RandomState, roll } from "@core/kit";
import * as v from "valibot";

export const ARENA = 480;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Which way the keys of one axis are held. */
export type Way = -1 | 0 | 1;

/** A finger may be well outside the arena, on a screen that is larger. */
export const COORDINATE: v.GenericSchema<unknown, number> = between(-2000, 2000);
export const POINT: v.GenericSchema<unknown, Point> = v.strictObject({ x: COORDINATE, y: COORDINATE });
export const WAY: v.GenericSchema<unknown, Way> = v.picklist([-1, 0, 1]);

/** It never gives a negative zero, which would not survive JSON. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most)) + 0;
}

export function distance(from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return Math.sqrt(across * across + down * down);
}

/** Swings smoothly from -1 to 1 and back once a turn, as a sine does, from two parabolas. */
export function wave(turns: number): number {
  const share = 2 * (turns - Math.floor(turns)) - 1;
  return 4 * share * (Math.abs(share) - 1);
}

/** A whole number, with both ends included. */
export function rollBetween(dice: { random: RandomState }, least: number, most: number): number {
  return least + roll(dice, most - least + 1);
}

export function rollSide(dice: { random: RandomState }): -1 | 1 {
  return roll(dice, 2) === 0 ? -1 : 1;
}

export function shuffled<Item>(dice: { random: RandomState }, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(roll(dice, left.length), 1));
}

export function pick<Item>(dice: { random: RandomState }, items: readonly [Item, ...Item[]]): Item {
  return items[roll(dice, items.length)] ?? items[0];
}
