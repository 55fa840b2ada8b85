// The gradebook on this device. Every hand-in enters it through `receiveHandIns`, however it travelled:
//
//   const code = encodeLesson(handoutOf(schoolClass, lesson));       // what the pupils are given
//   const reading = decodeHandIn(text);                              // what one of them gives back
//   if ("handIn" in reading) receiveHandIns([reading.handIn]);
import { type StorageProblem, Store } from "@core/shell/store";
import type { HandIn } from "../hand-in/hand-in.ts";
import { GRADEBOOK } from "./format.ts";
import type { Gradebook } from "./gradebook.ts";
import { type Receipt, withHandIns } from "./receive.ts";

const listeners = new Set<() => void>();
let opened: Store<Gradebook> | undefined;
let problem: StorageProblem | undefined;

function store(): Store<Gradebook> {
  if (!opened) {
    opened = new Store(GRADEBOOK, (found) => {
      problem = found;
    });
    opened.watch(tellListeners);
  }
  return opened;
}

function tellListeners(): void {
  for (const listener of [...listeners]) listener();
}

export function gradebook(): Gradebook {
  return store().value;
}

/** What is wrong with its storage, if anything. "unavailable" lasts until a change has been saved. */
export function gradebookProblem(): StorageProblem | undefined {
  store();
  return problem;
}

/** `change` gets the latest gradebook, which another tab may have written. Whatever it throws is thrown on. */
export function changeGradebook(change: (latest: Gradebook) => Gradebook): void {
  const before = gradebook();
  if (store().update(change) && problem === "unavailable") problem = undefined;
  if (gradebook() !== before) tellListeners();
}

/** Calls `listener` after every change, in this tab or another. Returns the function that stops that. */
export function watchGradebook(listener: () => void): () => void {
  store();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Takes in hand-ins, whole or partial, and says what became of each. One that has got further in the same game replaces
 * the earlier one, and any other repeat changes nothing. Each call that changes something writes the gradebook once.
 * `classId` is the class that takes any level played with no lesson.
 */
export function receiveHandIns(handIns: readonly HandIn[], classId?: number): Receipt[] {
  let receipts: Receipt[] = [];
  changeGradebook((latest) => {
    const received = withHandIns(latest, handIns, { now: secondsNow(), classId });
    receipts = received.receipts;
    return received.book;
  });
  return receipts;
}

export function secondsNow(): number {
  return Math.max(0, Math.floor(Date.now() / 1000));
}
