// How far the player has read: the panels still to be shown, and the quips that have been told. Losing it loses nothing of his life.

import { ATTRIBUTES, type GameEvent, type State } from "@core/pet";
import type { QuipsTold } from "@core/pet/story/pt";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import * as v from "valibot";
import { DAY } from "./days.ts";

const whole = v.pipe(v.number(), v.safeInteger());

const PAGE = v.variant("kind", [
  v.object({
    kind: v.literal("answer"),
    time: whole,
    /** The id of a card. */
    id: v.string(),
    choice: v.string(),
    changes: v.record(v.picklist([...ATTRIBUTES, "lifespan"]), whole),
    money: whole,
    thing: v.optional(v.string()),
  }),
  v.object({ kind: v.picklist(["hint", "teen", "destiny"]), time: whole, id: v.string() }),
]);
const SCHEMA = v.object({
  /** Of the rabbit that it is about. */
  seed: v.nullable(whole),
  unread: v.array(PAGE),
  quips: v.record(v.string(), v.array(whole)),
});

/** Something in his story that has a panel to itself. */
export type Page = v.InferOutput<typeof PAGE>;
type Marks = v.InferOutput<typeof SCHEMA>;

export const BOOKMARK: Format<Marks> = {
  key: "fliperama.pet.bookmark",
  upgrades: [],
  schema: SCHEMA,
  initial: { seed: null, unread: [], quips: {} },
};

export class Bookmark {
  readonly #store: Store<Marks>;

  constructor(cannotSave: (problem: StorageProblem) => void) {
    this.#store = new Store(BOOKMARK, cannotSave);
    this.#store.watch();
  }

  /** Notes what his last step brought. Only the latest of each kind is kept. */
  follow(state: State): void {
    for (const page of state.events.flatMap((event) => pageOf(event, state) ?? []))
      this.#change(state, ({ unread }) => ({ unread: [...unread.filter(({ kind }) => kind !== page.kind), page] }));
  }

  /** The page to show now, if any. */
  nextPage(state: State): Page | undefined {
    const { seed, unread } = this.#store.value;
    return seed === state.seed ? unread.find((page) => isDue(page, state)) : undefined;
  }

  markRead(state: State, page: Page): void {
    this.#change(state, ({ unread }) => ({ unread: unread.filter(({ kind }) => kind !== page.kind) }));
  }

  quipsTold(state: State): QuipsTold {
    const { seed, quips } = this.#store.value;
    return seed === state.seed ? quips : {};
  }

  noteQuips(state: State, told: QuipsTold): void {
    this.#change(state, () => ({ quips: told as Marks["quips"] }));
  }

  #change({ seed }: State, change: (marks: Marks) => Partial<Marks>): void {
    this.#store.update((latest) => {
      const his = latest.seed === seed ? latest : { ...BOOKMARK.initial, seed };
      return { ...his, ...change(his) };
    });
  }
}

function pageOf(event: GameEvent, { events }: State): Page | undefined {
  const { time } = event;
  if (event.type === "hinted") return { kind: "hint", time, id: event.destiny };
  if (event.type === "became") return { kind: event.stage, time, id: event.id };
  if (event.type !== "dilemma-answered") return undefined;
  const { id, choice, changes, money } = event;
  const thing = events.find((other) => other.type === "gained")?.thing;
  return { kind: "answer", time, id, choice, changes, money, thing };
}

/** A page waits until he is up and at home. It must also still be true of him, since an older save may have been imported. */
function isDue(page: Page, { story, destiny, time, status, conditions, activity }: State): boolean {
  if (page.kind === "answer")
    return story?.answers.some((one) => one.card === page.id && one.time === page.time) ?? false;
  if (status !== "playing" || activity || conditions.includes("asleep") || conditions.includes("coma")) return false;
  if (page.kind === "destiny") return destiny === page.id;
  return !destiny && (page.kind === "teen" ? story?.teen === page.id : page.time <= time && time < page.time + DAY);
}
