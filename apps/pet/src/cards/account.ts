import { outlook, type State } from "@core/pet";
import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import { entryOf } from "../art/entry.ts";
import type { Account, News } from "../life/account.ts";
import { localMsAt } from "../life/real-pace.ts";
import { chips, moneyChip } from "../panels/chips.ts";
import { incidentPicture } from "../panels/incident-picture.ts";
import { advice } from "../words/advice.ts";
import { lapseText, scriptOf } from "../words/callers.ts";
import { clockText, spanText } from "../words/figures.ts";
import { outlookText } from "../words/outlook.ts";
import type { Voice } from "../words/voice.ts";
import type { CardContext } from "./card-context.ts";
import { dated, scrolling } from "./rows.ts";

const MOST_NEEDS = 3;

/** "While you were out": how he is now, and then what happened, the latest first. */
export function accountCard(context: CardContext, state: State, { awayMs, changes, news }: Account): HTMLElement {
  const voice = context.voice();
  const { words, labels } = voice;
  const ahead = outlook(state);
  const needs = ahead ? advice(state, words).slice(0, MOST_NEEDS) : [];
  const now = [
    ...(ahead?.danger ? [outlookText(ahead, voice)] : []),
    ...needs.map(({ text }) => text),
    ...(ahead ? whoWaits(state, voice) : []),
  ];
  const dates = new Intl.DateTimeFormat(labels.tag, { day: "numeric", month: "short" });
  const past = news.flatMap((item) => {
    const text = headline(item, state, voice);
    if (!text) return [];
    const minute = localMsAt(item.at) / 60_000;
    const entry = dated(`${dates.format(item.at)}, ${clockText(minute)}`, text);
    if (item.kind === "incident") entry.append(incidentPicture(state, item.id, minute / 60));
    const effects = chips(item.changes ?? {}, words);
    if (item.money) effects.prepend(moneyChip(item.money));
    if (effects.childElementCount > 0) entry.append(" ", effects);
    entry.classList.add(`${item.kind}-news`);
    return entry;
  });
  const { lifespan = 0 } = changes;
  const cost = lifespan < 0 && ahead ? ` ${labels.absence.cost(spanText(-lifespan * 3600))}` : "";
  return dialog(
    "",
    labels.absence.title,
    html("p", "", labels.absence.lasted(spanText(Math.round(awayMs / 1000))) + cost),
    chips(changes, words),
    scrolling(
      labels.absence.title,
      html("ol", "", ...now.map((text) => dated(labels.absence.now, text)), ...past.reverse()),
    ),
    button("plain main", context.leave, labels.absence.ok),
  );
}

function whoWaits(state: State, voice: Voice): string[] {
  const tale = state.dilemma && voice.story();
  const script = tale && scriptOf(state, state.dilemma?.id ?? "", tale);
  return script ? [tale.labels.wantsAWord(script.who)] : [];
}

/** A modder's own ids may have no words. */
function headline({ kind, id }: News, state: State, { words, labels, story }: Voice): string | undefined {
  const tale = story();
  switch (kind) {
    case "finished":
      return entryOf(words.actions, id)?.line;
    case "incident":
      return entryOf(words.incidents, id);
    case "started":
      // The line for a coma calls for glucose, and it may be too late for that.
      return id === "coma" ? words.conditions.coma.title : entryOf(words.conditions, id)?.line;
    case "over":
      return entryOf(words.conditions, id)?.over;
    case "grew":
      return entryOf(words.ages, id)?.line;
    case "ended":
      return entryOf(words.causes, id)?.line;
    case "remark":
      return entryOf(words.remarks, id);
    case "lapsed":
      return (tale && lapseText(state, id, tale)) ?? labels.caller.missed;
    case "gained":
      return tale?.labels.gained(entryOf(tale.things, id)?.title ?? id);
    case "hint":
      return tale && entryOf(tale.destinies, id)?.hint;
    case "teen":
      return tale && entryOf(tale.teens, id)?.line;
    case "destiny":
      return tale && entryOf(tale.destinies, id)?.line;
  }
}
