import { ATTRIBUTES, type GameEvent, messages, type State } from "@core/pet";
import { narrate, type Words } from "@core/pet/text";
import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import { chips } from "../panels/chips.ts";
import { clockText, spanText } from "../words/figures.ts";
import type { Desk } from "./desk.ts";
import { dated, languageRow, scrolling } from "./rows.ts";

const MOST_NEWS = 8;
const MOST_NEEDS = 3;

export function contentNotice(desk: Desk): HTMLElement {
  const { title, text, accept } = desk.voice().labels.notice;
  const enter = (): void => {
    desk.change({ noticeSeen: true });
    desk.resume();
  };
  return dialog(
    "warning",
    title,
    html("p", "", text),
    languageRow(desk),
    button("plain main", enter, accept),
    ...homeButton("plain", desk.voice().labels.home),
  );
}

export function withBabysitter(desk: Desk): HTMLElement {
  const { title, text, dismiss } = desk.voice().labels.babysitter;
  const comeBack = (): void => {
    desk.household.changeClock({ babysitter: false });
    desk.resume();
  };
  return dialog("", title, html("p", "", text), button("plain main", comeBack, dismiss));
}

export function elsewhere(desk: Desk): HTMLElement {
  const { title, text, claim } = desk.voice().labels.elsewhere;
  const bringBack = (): void => {
    desk.household.claim();
    desk.restart();
  };
  return dialog("", title, html("p", "", text), button("plain main", bringBack, claim));
}

/** An account of what happened while the game was closed. */
export function absence(desk: Desk, before: State, after: State): HTMLElement {
  const { words, labels } = desk.voice();
  const news = new Map<string, number>();
  for (const event of after.events) {
    const text = headline(event, words);
    if (text && !news.has(text)) news.set(text, event.time);
  }
  const items = [...news]
    .slice(-MOST_NEWS)
    .map(([text, time]) =>
      dated(`${labels.day} ${Math.floor(time / 86_400) + 1}, ${clockText((time % 86_400) / 60)}`, text),
    );
  const needs = messages(after).flatMap(({ id }) => words.messages[id] ?? []);
  const now = after.cause ? [] : needs.length > 0 ? needs.slice(0, MOST_NEEDS) : [words.remarks.content];
  const changes = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, after.attributes[name] - before.attributes[name]]),
  );
  return dialog(
    "",
    labels.absence.title,
    html("p", "", labels.absence.lasted(spanText(after.time - before.time))),
    chips(changes, words),
    scrolling(labels.absence.title, html("ol", "", ...items, ...now.map((text) => dated(labels.absence.now, text)))),
    button("plain main", desk.resume, labels.absence.ok),
  );
}

function headline(event: GameEvent, words: Words): string | undefined {
  return event.type === "weather-changed" || event.type === "woke" ? undefined : narrate(event, words);
}
