import { outlook, type State } from "@core/pet";
import type { Words } from "@core/pet/text";
import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import type { Account, News } from "../life/account.ts";
import { localMsAt } from "../life/real-pace.ts";
import { chips } from "../panels/chips.ts";
import { incidentPicture } from "../panels/incident-picture.ts";
import { advice } from "../words/advice.ts";
import { clockText, spanText } from "../words/figures.ts";
import { outlookText } from "../words/outlook.ts";
import type { Desk } from "./desk.ts";
import { dated, scrolling } from "./rows.ts";

const MOST_NEEDS = 3;

/** "While you were out": how he is now, and then what happened, the latest first. */
export function accountCard(desk: Desk, state: State, { awayMs, changes, news }: Account): HTMLElement {
  const voice = desk.voice();
  const { words, labels } = voice;
  const ahead = outlook(state);
  const needs = ahead ? advice(state, words).slice(0, MOST_NEEDS) : [];
  const now = [...(ahead?.danger ? [outlookText(ahead, voice)] : []), ...needs.map(({ text }) => text)];
  const dates = new Intl.DateTimeFormat(labels.tag, { day: "numeric", month: "short" });
  const past = news.flatMap((item) => {
    const text = headline(item, words);
    if (!text) return [];
    const minute = localMsAt(item.at) / 60_000;
    const entry = dated(`${dates.format(item.at)}, ${clockText(minute)}`, text);
    if (item.kind === "incident") entry.append(incidentPicture(state, item.id, minute / 60));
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
    button("plain main", desk.leave, labels.absence.ok),
  );
}

/** A modder's own ids have no words. */
function headline({ kind, id }: News, words: Words): string | undefined {
  const find = <Text>(texts: Readonly<Partial<Record<string, Text>>>): Text | undefined =>
    Object.hasOwn(texts, id) ? texts[id] : undefined;
  switch (kind) {
    case "finished":
      return find(words.actions)?.line;
    case "incident":
      return find(words.incidents);
    case "started":
      // The line for a coma calls for glucose, and it may be too late for that.
      return id === "coma" ? words.conditions.coma.title : find(words.conditions)?.line;
    case "over":
      return find(words.conditions)?.over;
    case "grew":
      return find(words.ages)?.line;
    case "ended":
      return find(words.causes)?.line;
    case "remark":
      return find(words.remarks);
  }
}
