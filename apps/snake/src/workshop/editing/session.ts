import { InputError } from "@core/snake";
import { type Course, parseCourse } from "@core/snake/course";
import { type Sheet, sheetOf, withSheet } from "./sheets.ts";
import { afterStroke, type Stroke } from "./strokes.ts";
import { cellsOf, type Thing } from "./things.ts";

const MOST_UNDONE = 200;

/** All that undo brings back. */
export interface Snapshot {
  readonly course: Course;
  readonly seed: number;
  /** The stage that is open, from 0. */
  readonly index: number;
}

/** Why a change was not made. */
export type Refusal = "taken" | "full";

/**
 * A course being edited, with its history. A change is first proposed, as often as a drag likes, and then kept as one
 * step of that history. Whatever it holds has been through `parseCourse`, so it can always be played and saved.
 */
export class Session {
  /** With any change that is under way. */
  now: Snapshot;
  #picked?: Thing;
  #kept: Snapshot;
  readonly #past: Snapshot[] = [];
  #future: Snapshot[] = [];

  constructor(first: Snapshot) {
    this.now = first;
    this.#kept = first;
  }

  get sheet(): Sheet {
    return sheetOf(this.now.course, this.now.index);
  }

  /** The thing that is being tuned, while it is there. */
  get picked(): Thing | undefined {
    return this.#picked && cellsOf(this.sheet, this.#picked) && this.#picked;
  }

  get isMidChange(): boolean {
    return !isSame(this.now.course, this.#kept.course);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  pick(thing: Thing | undefined): void {
    this.#picked = thing;
  }

  openStage(index: number): void {
    this.#kept = { ...this.#kept, index };
    this.#jump(this.#kept);
  }

  /** If it is refused, what was proposed before it stands. */
  propose(change: Partial<Snapshot>): Refusal | undefined {
    const next = { ...this.#kept, ...change };
    try {
      const course = parseCourse(next.course);
      this.now = { course, seed: next.seed, index: Math.min(next.index, course.stages.length - 1) };
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return "full";
      throw error;
    }
  }

  proposeSheet(sheet: Sheet): Refusal | undefined {
    return this.propose({ course: withSheet(this.#kept.course, this.#kept.index, sheet) });
  }

  proposeStroke(stroke: Stroke): Refusal | undefined {
    const before = sheetOf(this.#kept.course, this.#kept.index);
    const outcome = afterStroke(before, stroke);
    if (!outcome) return "taken";
    // A generated stage lists where its apples may fall, which is no longer true once its ground has changed.
    const { sheet, picked } = outcome;
    const refusal = this.proposeSheet(isSame(sheet, before) ? sheet : { ...sheet, itemCells: null });
    if (!refusal) this.#picked = picked;
    return refusal;
  }

  /** Returns whether anything has changed. */
  keep(): boolean {
    if (isSame([this.now.course, this.now.seed], [this.#kept.course, this.#kept.seed])) return false;
    this.#past.push(this.#kept);
    this.#past.splice(0, this.#past.length - MOST_UNDONE);
    this.#future = [];
    this.#kept = this.now;
    return true;
  }

  cancel(): void {
    this.now = this.#kept;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    const next = from.pop();
    if (!next) return;
    const { course } = this.#kept;
    // Both ways open the stage that changed, so that the change is seen.
    const changed = next.course.stages.findIndex((stage, at) => !isSame(stage, course.stages[at]));
    to.push(this.#kept);
    this.#kept = { ...next, index: changed < 0 ? next.index : changed };
    this.#jump(this.#kept);
  }

  #jump(snapshot: Snapshot): void {
    this.now = snapshot;
    this.#picked = undefined;
  }
}

/** For data whose fields are always in the same order, as a parsed course's are. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
