import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Desk, Newcomer } from "./desk.ts";
import { languageRow } from "./rows.ts";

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
    html("div", "footer", button("plain main", enter, accept), ...homeButton("plain", desk.voice().labels.home)),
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

export function elsewhere(desk: Desk, newcomer?: Newcomer): HTMLElement {
  const { title, text, waiting, claim } = desk.voice().labels.elsewhere;
  return dialog(
    "",
    title,
    html("p", "", text),
    ...(newcomer ? [html("p", "", waiting(newcomer.pet.state.name))] : []),
    button("plain main", desk.bringBack, claim),
  );
}
