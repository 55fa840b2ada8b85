import { addField } from "@core/kit";
import { LANGUAGES, systemLanguage } from "@core/shell/language";
import { showNotice } from "@core/shell/notice";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import { DIFFICULTIES, type Difficulty, MODES, type Mode, type State } from "@core/snake";
import * as v from "valibot";
import { streakOf } from "./daily.ts";
import { NEWEST_RULES } from "./newest-rules.ts";
import { isOnSmallBoard } from "./small-board.ts";
import { en, type Words } from "./words/en.ts";
import { pt } from "./words/pt.ts";

const SETTINGS_SCHEMA = v.object({
  sound: v.boolean(),
  vibration: v.boolean(),
  steering: v.picklist(["swipe", "buttons"]),
  language: v.picklist(["system", ...LANGUAGES]),
  difficulty: v.picklist(DIFFICULTIES),
  /** The last nickname used on the leaderboard or in a challenge. */
  name: v.optional(v.string(), ""),
});
export type Settings = v.InferOutput<typeof SETTINGS_SCHEMA>;

export const SETTINGS: Format<Settings> = {
  key: "fliperama.snake.settings",
  upgrades: [],
  schema: SETTINGS_SCHEMA,
  initial: { sound: true, vibration: true, steering: "swipe", language: "system", difficulty: "normal", name: "" },
};

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The best score and the furthest stage, which may be from different runs. Each version of the rules has its own. */
const RECORD = v.object({
  rules: COUNT,
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  score: COUNT,
  stage: COUNT,
  /** Classic's small board has records of its own. */
  isSmall: v.optional(v.literal(true)),
});
type Best = v.InferOutput<typeof RECORD>;

export const RECORDS: Format<Best[]> = {
  key: "fliperama.snake.records",
  upgrades: [
    (records) => v.parse(v.array(v.unknown()), records).map(addField("rules", 1)),
    // Version 3 may have `isSmall`.
    (records) => records,
  ],
  schema: v.array(RECORD),
  initial: [],
  worthKeeping: () => true,
};

export const DAY = v.pipe(v.string(), v.isoDate());

/** The days whose daily challenge was played. */
export const DAYS: Format<string[]> = {
  key: "fliperama.snake.days",
  upgrades: [],
  schema: v.array(DAY),
  initial: [],
};

/** The name of the skin that the player has chosen, if any. */
export const SKIN: Format<{ name: string }> = {
  key: "fliperama.snake.skin",
  upgrades: [],
  schema: v.object({ name: v.string() }),
  initial: { name: "" },
};

/** What is kept on the device. Its parts are stored apart, so that damage to one cannot cost another. */
export class Saves {
  readonly #settings: Store<Settings>;
  readonly #records: Store<Best[]>;
  readonly #days: Store<string[]>;
  readonly #skin: Store<{ name: string }>;

  /** It waits a moment, by when the settings say which language to do it in. */
  readonly report = (problem: StorageProblem): void => queueMicrotask(() => showNotice(this.words.storage[problem]));

  constructor() {
    this.#settings = new Store(SETTINGS, this.report);
    this.#records = new Store(RECORDS, this.report);
    this.#days = new Store(DAYS, this.report);
    this.#skin = new Store(SKIN, this.report);
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  get words(): Words {
    const { language } = this.settings;
    return (language === "system" ? systemLanguage() : language) === "pt" ? pt : en;
  }

  get skin(): string {
    return this.#skin.value.name;
  }

  /** Of the Journey, at any difficulty. */
  get furthestStage(): number {
    return Math.max(1, ...DIFFICULTIES.map((level) => this.bestOf("journey", level)?.stage ?? 0));
  }

  wear(name: string): void {
    this.#skin.update(() => ({ name }));
  }

  change(settings: Partial<Settings>): void {
    this.#settings.update((latest) => ({ ...latest, ...settings }));
  }

  bestOf(mode: Mode, difficulty: Difficulty, rules = NEWEST_RULES, isSmall = false): Best | undefined {
    return this.#records.value.find(
      (best) =>
        best.rules === rules && best.mode === mode && best.difficulty === difficulty && !best.isSmall === !isSmall,
    );
  }

  /** The record that a game is measured against. */
  bestFor(state: State): Best | undefined {
    return this.bestOf(state.mode, state.difficulty, state.rules, isOnSmallBoard(state));
  }

  /** The daily challenges played in a row, up to a day. */
  streakOn(day: string): number {
    return streakOf(this.#days.value, day);
  }

  recordDay(day: string): void {
    this.#days.update((days) => (days.includes(day) ? days : [...days, day]));
  }

  /** Returns whether the score beat the best of every tab. */
  record(state: State): boolean {
    const { rules, mode, difficulty, score, stage } = state;
    if (score === 0) return false;
    let isRecord = false;
    this.#records.update((records) => {
      const old = this.bestFor(state);
      isRecord = score > (old?.score ?? 0);
      const best: Best = {
        rules,
        mode,
        difficulty,
        score: Math.max(score, old?.score ?? 0),
        stage: Math.max(stage, old?.stage ?? 0),
        ...(isOnSmallBoard(state) && { isSmall: true }),
      };
      return [...records.filter((other) => other !== old), best];
    });
    return isRecord;
  }

  /** Keeps up with other tabs, and calls `listener` when one has changed something. */
  watch(listener: () => void): void {
    this.#settings.watch(listener);
    this.#records.watch(listener);
    this.#days.watch(listener);
    this.#skin.watch(listener);
  }
}
