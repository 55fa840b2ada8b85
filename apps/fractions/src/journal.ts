import { parseState, questionCount, type State } from "@core/fractions";
import { type Format, Store } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { warnOnce } from "./storage-warning.ts";

/** The most games kept, and the most questions in all of them, which leaves room in a browser's storage. */
export const KEPT = { games: 40, questions: 1500 };

const ENTRY = v.object({
  id: v.number(),
  /** In milliseconds since 1970. */
  startedAt: v.pipe(
    v.number(),
    v.check((instant) => !Number.isNaN(new Date(instant).getTime())),
  ),
  title: v.string(),
  student: v.string(),
  /** How many questions the game had. The state keeps only those that were reached. */
  total: v.number(),
  state: checkedBy(parseState),
});
export type Entry = v.InferOutput<typeof ENTRY>;

export const REPORTS: Format<Entry[]> = {
  key: "fliperama.fractions.reports",
  upgrades: [],
  schema: v.array(ENTRY),
  initial: [],
  worthKeeping: ([latest]) => latest !== undefined && latest.state.status !== "playing",
};

/** The latest games on this device, as far as they got, for their reports. Playing again must not cost a teacher one. */
export class Journal {
  #store?: Store<Entry[]>;
  #current?: Omit<Entry, "state" | "total">;

  /** Newest first. */
  get entries(): readonly Entry[] {
    return this.#opened().reload();
  }

  begin(title: string): void {
    this.#current = { id: Math.random(), startedAt: Date.now(), title, student: "" };
  }

  record(state: State): void {
    const current = this.#current;
    if (!current) return;
    const played = {
      total: questionCount(state),
      state: { ...state, questions: state.questions.slice(0, state.questionIndex + 1) },
    };
    // The frame of an answer is the busiest of the game.
    setTimeout(() => this.put({ ...(this.entries.find(({ id }) => id === current.id) ?? current), ...played }));
  }

  put(entry: Entry): void {
    this.#opened().update((entries) => {
      const newest = [entry, ...entries.filter(({ id }) => id !== entry.id)].sort((a, b) => b.startedAt - a.startedAt);
      let questions = 0;
      return newest.slice(0, KEPT.games).filter(({ state }) => {
        questions += state.questions.length;
        return questions <= KEPT.questions;
      });
    });
  }

  remove(entry: Entry): void {
    this.#opened().update((entries) => entries.filter(({ id }) => id !== entry.id));
  }

  /** Read only when first needed, so that old reports never slow the game's opening. */
  #opened(): Store<Entry[]> {
    this.#store ??= new Store(REPORTS, warnOnce("os relatórios"));
    return this.#store;
  }
}
