import { ensure } from "@core/kit";
import { isObject } from "../state/arguments.ts";
import type { GameEvent } from "../state/event.ts";
import type { Memory } from "../state/state.ts";
import type { ById, Words } from "./words.ts";

/** A sentence about an event, unless it is too small to deserve one or comes from a modder's own entry. */
export function narrate(event: GameEvent, words: Words): string | undefined {
  ensure(isObject(event) && typeof event.type === "string", "event", "must be one of state.events");
  ensureWords(words);
  switch (event.type) {
    case "refused":
      return (event.detail && words.details?.[event.detail]) ?? entry(words.refusals, event.reason);
    case "finished": {
      const { line, more = [] } = entry(words.actions, event.action) ?? {};
      return [line, ...more][event.time % (more.length + 1)];
    }
    case "incident":
      return entry(words.incidents, event.id);
    case "condition-started":
      return entry(words.conditions, event.condition)?.line;
    case "condition-ended":
      return entry(words.conditions, event.condition)?.over;
    case "grew":
      return entry(words.ages, event.age)?.line;
    case "weather-changed":
      return entry(words.weather, event.weather)?.line;
    case "ended":
      return entry(words.causes, event.cause)?.line;
    case "woke":
    case "vomited":
    case "interrupted":
    case "declined-school":
      return entry(words.remarks, event.type);
    default:
      return undefined;
  }
}

/** A line of the story of his life. */
export function recall(memory: Memory, words: Words): string | undefined {
  ensure(isObject(memory) && typeof memory.kind === "string", "memory", "must be one of state.memories");
  ensureWords(words);
  const { kind, id } = memory;
  if (kind === "incident") return entry(words.incidents, id);
  return entry<{ line?: string }>(kind === "age" ? words.ages : words.conditions, id)?.line;
}

function ensureWords(words: Words): void {
  ensure(isObject(words) && isObject(words.incidents), "words", "must come from wordsFor");
}

/** A save may hold any id, even one such as "constructor" that every object answers to. */
function entry<Text>(texts: ById<Text>, id: string): Text | undefined {
  ensure(isObject(texts), "words", "must come from wordsFor");
  return id in Object.prototype ? undefined : texts[id];
}
