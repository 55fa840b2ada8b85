// The latest hand-in of every game that has been played here for a class. It is written at each answer, so a code can
// be shown or sent again whatever has happened to the page since.
import { type Format, Store } from "@core/shell/store";
import * as v from "valibot";
import { decodeHandIn, encodeHandIn } from "../hand-in/code.ts";
import type { HandIn } from "../hand-in/hand-in.ts";
import { TITLE } from "../lessons/schemas.ts";
import { warnOnce } from "../storage-warning.ts";

const MOST_KEPT = 200;

interface Stored {
  /** The id of the child who played. */
  readonly child: string;
  /** The lesson's. */
  readonly title: string;
  readonly code: string;
}

export interface Outgoing extends Stored {
  readonly handIn: HandIn;
}

/** The one played last comes first. */
export const OUTBOX: Format<Stored[]> = {
  key: "fliperama.fractions.hand-ins",
  upgrades: [],
  schema: v.array(
    v.object({
      child: v.string(),
      title: TITLE,
      code: v.pipe(
        v.string(),
        v.check((code) => handInOf(code) !== undefined),
      ),
    }),
  ),
  initial: [],
};

const listeners = new Set<(outgoing: Outgoing) => void>();
const decoded = new Map<string, HandIn>();
let opened: Store<Stored[]> | undefined;

function store(): Store<Stored[]> {
  opened ??= new Store(OUTBOX, warnOnce("os códigos de entrega"));
  return opened;
}

function handInOf(code: string): HandIn | undefined {
  if (!decoded.has(code)) {
    const reading = decodeHandIn(code);
    if ("handIn" in reading) decoded.set(code, reading.handIn);
  }
  return decoded.get(code);
}

/** Those of every child on this device, the one played last first. */
export function outbox(): Outgoing[] {
  return store()
    .reload()
    .flatMap((stored) => {
      const handIn = handInOf(stored.code);
      return handIn ? [{ ...stored, handIn }] : [];
    });
}

/** One child's, of one lesson or of all. */
export function outboxOf(child: string, lesson?: number): Outgoing[] {
  return outbox().filter((one) => one.child === child && (lesson ?? one.handIn.lesson) === one.handIn.lesson);
}

/** Puts a hand-in in place of any earlier one of the same game. */
export function putInOutbox(child: string, title: string, handIn: HandIn): void {
  const stored = { child, title, code: encodeHandIn(handIn) };
  const isSameGame = (other: Stored): boolean => {
    const before = handInOf(other.code);
    return other.child === child && before?.lesson === handIn.lesson && before.play.seed === handIn.play.seed;
  };
  store().update((all) => [stored, ...all.filter((other) => !isSameGame(other))].slice(0, MOST_KEPT));
  for (const listener of [...listeners]) listener({ ...stored, handIn });
}

/** Calls `listener` after each answer given in this tab. Returns the function that stops that. */
export function watchOutbox(listener: (outgoing: Outgoing) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Of one lesson, or of all. */
export function emptyOutboxOf(child: string, lesson?: number): void {
  const removed = outboxOf(child, lesson).map(({ code }) => code);
  store().update((all) => all.filter(({ code }) => !removed.includes(code)));
}
