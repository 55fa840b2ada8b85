// The words of a dilemma. Tables given without a mod have none, and their ids are shown instead.

import { type Card, type State, tablesOf } from "@core/pet";
import { entryOf } from "../art/entry.ts";
import { dayAt } from "../life/days.ts";
import type { Tale } from "./storyteller.ts";

export interface Script {
  readonly card: Card;
  /** The title of its chain, and the name of whoever brings it. */
  readonly title: string;
  readonly who: string;
  readonly line: string;
  readonly lapse: string;
  choice(id: string): { readonly title: string; readonly line: string };
}

export function cardOf(state: State, id: string | undefined): Card | undefined {
  return entryOf(tablesOf(state).story?.cards ?? {}, id);
}

export function scriptOf(state: State, id: string, tale: Tale): Script | undefined {
  const [card, words] = [cardOf(state, id), entryOf(tale.cards, id)];
  if (!card) return undefined;
  return {
    card,
    title: entryOf(tale.chains, card.chain) ?? card.chain,
    who: entryOf(tale.characters, card.character)?.title ?? tale.labels.stranger,
    line: words?.line ?? id,
    lapse: words?.lapse ?? "",
    choice: (choice) => entryOf(words?.choices ?? {}, choice) ?? { title: choice, line: choice },
  };
}

export function lapseText(state: State, id: string, tale: Tale): string | undefined {
  const script = scriptOf(state, id, tale);
  return script && `${tale.labels.gaveUp(script.who)} ${script.lapse}`.trim();
}

/** The earlier answer that brought this card, if it is a consequence. */
export function causeText(state: State, id: string, tale: Tale): string | undefined {
  for (const { card, choice, time } of [...(state.story?.answers ?? [])].reverse()) {
    const script = scriptOf(state, card, tale);
    const outcome = choice === null ? script?.card.lapse : script?.card.choices.find((one) => one.id === choice);
    if (!script || outcome?.next?.card !== id) continue;
    const day = dayAt(time);
    return choice === null ? tale.labels.ignored(day, script.who) : tale.labels.chose(day, script.choice(choice).title);
  }
  return undefined;
}
