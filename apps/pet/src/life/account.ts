// What happened while the player was away. It is kept with him, as ids and numbers, until it has been read.
import { ATTRIBUTES, type Changes, type GameEvent, type State } from "@core/pet";

export const NEWS_KINDS = [
  "finished",
  "incident",
  "started",
  "over",
  "grew",
  "ended",
  "remark",
  "lapsed",
  "gained",
  "hint",
  "teen",
  "destiny",
] as const;

export interface News {
  /** On the player's clock, in milliseconds since 1970. */
  readonly at: number;
  readonly kind: (typeof NEWS_KINDS)[number];
  readonly id: string;
  /** What a lapsed dilemma did to him, and to his purse. */
  readonly changes?: Changes;
  readonly money?: number;
}

export interface Account {
  /** On the player's clock. */
  readonly awayMs: number;
  readonly changes: Changes;
  /** The first time that each thing happened, oldest first. */
  readonly news: readonly News[];
}

export const EMPTY_ACCOUNT: Account = { awayMs: 0, changes: {}, news: [] };

interface Stretch {
  readonly before: State;
  readonly after: State;
  readonly awayMs: number;
  /** The player's clock at one of his times. */
  dateOf(time: number): number;
}

export function addToAccount(account: Account, { before, after, awayMs, dateOf }: Stretch): Account {
  const changes = { ...account.changes, lifespan: (account.changes.lifespan ?? 0) + after.lifespan - before.lifespan };
  for (const name of ATTRIBUTES)
    changes[name] = (changes[name] ?? 0) + after.attributes[name] - before.attributes[name];
  const news = [...account.news];
  for (const event of after.events) {
    const [kind, id] = newsOf(event) ?? [];
    if (kind && id && !news.some((known) => known.kind === kind && known.id === id))
      news.push({ at: dateOf(event.time), kind, id, ...costOf(event) });
  }
  return { awayMs: account.awayMs + awayMs, changes, news };
}

function costOf(event: GameEvent): Pick<News, "changes" | "money"> {
  return event.type === "dilemma-lapsed" ? { changes: event.changes, money: event.money } : {};
}

function newsOf(event: GameEvent): [News["kind"], string] | undefined {
  switch (event.type) {
    case "finished":
      return ["finished", event.action];
    case "incident":
      return ["incident", event.id];
    case "condition-started":
      return ["started", event.condition];
    case "condition-ended":
      return ["over", event.condition];
    case "grew":
      return ["grew", event.age];
    case "ended":
      return ["ended", event.cause];
    case "dilemma-lapsed":
      return ["lapsed", event.id];
    case "gained":
      return ["gained", event.thing];
    case "hinted":
      return ["hint", event.destiny];
    case "became":
      return [event.stage, event.id];
    case "vomited":
    case "interrupted":
      return ["remark", event.type];
    default:
      return undefined;
  }
}
