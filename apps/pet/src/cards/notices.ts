import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Desk, Newcomer } from "./desk.ts";
import { languageRow } from "./rows.ts";

export function contentNotice(desk: Desk): HTMLElement {
  const { title, text, accept } = desk.labels().notice;
  const enter = (): void => {
    desk.change({ noticeSeen: true });
    desk.resume();
  };
  return dialog("warning", title, html("p", "", text), languageRow(desk), footer(desk, enter, accept));
}

export function withBabysitter(desk: Desk): HTMLElement {
  const { title, text, dismiss } = desk.labels().babysitter;
  const comeBack = (): void => {
    desk.keeper.changeClock({ babysitter: false });
    desk.resume();
  };
  return dialog("", title, html("p", "", text), footer(desk, comeBack, dismiss));
}

export function elsewhere(desk: Desk, newcomer?: Newcomer): HTMLElement {
  const { title, text, waiting, claim } = desk.labels().elsewhere;
  return dialog(
    "",
    title,
    html("p", "", text),
    ...(newcomer ? [html("p", "", waiting(newcomer.pet.state.name))] : []),
    footer(desk, desk.bringBack, claim),
  );
}

/** These cards cannot be closed, and an installed app has no Back button, so each has the way home. */
function footer(desk: Desk, press: () => void, label: string): HTMLElement {
  return html("div", "footer", button("plain main", press, label), ...homeButton("plain", desk.labels().home));
}
