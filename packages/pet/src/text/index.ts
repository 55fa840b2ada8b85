import { parse } from "@core/kit";
import * as v from "valibot";
import type { GameEvent } from "../event.ts";
import type { Memory } from "../state.ts";
import { AGES, CONDITIONS } from "../tables/names.ts";
import { en } from "./en.ts";
import { pt } from "./pt.ts";
import type { Words } from "./words.ts";

export type { Words } from "./words.ts";

export const LANGUAGES = ["pt", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The words for every id of the built-in tables, about a rabbit of this name. */
export function wordsFor(language: Language, name = "Pingo"): Words {
  return { pt, en }[parse(v.picklist(LANGUAGES), language, "language")](name);
}

/** A sentence about an event, unless it is too small to deserve one or comes from a modder's own entry. */
export function narrate(event: GameEvent, words: Words): string | undefined {
  switch (event.type) {
    case "refused":
      return words.refusals[event.reason];
    case "finished": {
      const { line, more = [] } = words.actions[event.action] ?? {};
      return [line, ...more][event.time % (more.length + 1)];
    }
    case "incident":
      return words.incidents[event.id];
    case "condition-started":
      return words.conditions[event.condition].line;
    case "condition-ended":
      return words.conditions[event.condition].over;
    case "grew":
      return words.ages[event.age].line;
    case "weather-changed":
      return words.weather[event.weather].line;
    case "ended":
      return words.causes[event.cause].line;
    case "woke":
    case "vomited":
    case "interrupted":
    case "declined-school":
      return words.remarks[event.type];
    default:
      return undefined;
  }
}

/** A line of the story of his life. */
export function recall({ kind, id }: Memory, words: Words): string | undefined {
  if (kind === "incident") return words.incidents[id];
  if (kind === "age") return AGES.filter((age) => age === id).map((age) => words.ages[age].line)[0];
  return CONDITIONS.filter((name) => name === id).map((name) => words.conditions[name].line)[0];
}
