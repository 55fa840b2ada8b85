import { type GameEvent, type State, tablesOf } from "@core/pet";
import type { Bookmark } from "../life/bookmark.ts";
import { dayAt } from "../life/days.ts";
import { lapseText } from "./callers.ts";
import { reais } from "./figures.ts";
import type { Tale } from "./storyteller.ts";
import type { Voice } from "./voice.ts";

/** The caption for one of `state.events`. Without a story, or until its words have come, it is the engine's plain one. */
export function comment(event: GameEvent, state: State, voice: Voice, bookmark: Bookmark): string | undefined {
  const tale = state.story && voice.story();
  return (tale && fromStory(event, state, tale, bookmark)) ?? voice.narrate(event, voice.words);
}

function fromStory(event: GameEvent, state: State, tale: Tale, bookmark: Bookmark): string | undefined {
  if (event.type === "dilemma-lapsed") return lapseText(state, event.id, tale);
  if (event.type === "paid" && event.money > 0) return payText(event, state, tale);
  // After an outing it is the incident that is told, and a quip would be used up unheard.
  if (event.type !== "finished" || state.events.some(({ type }) => type === "incident")) return undefined;
  const quip = tale.quip(state, event.action, bookmark.quipsTold(state));
  if (quip) bookmark.noteQuips(state, quip.told);
  return quip?.line;
}

/** A windfall has its incident's words, and needs none of its own. */
function payText({ money, time }: GameEvent & { type: "paid" }, state: State, { labels }: Tale): string | undefined {
  const { actions } = tablesOf(state);
  const meanwhile = state.events.filter((other) => other.time === time);
  const isWage = meanwhile.some((other) => other.type === "finished" && actions[other.action]?.pays);
  if (!isWage && !meanwhile.some(({ type }) => type === "woke")) return undefined;
  const lines = labels[isWage ? "wage" : state.age === "old" ? "pension" : "pocketMoney"](reais(money));
  return lines[dayAt(time) % lines.length];
}
