import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { CardContext, Newcomer } from "./card-context.ts";
import { languageRow } from "./rows.ts";

export function contentNotice(context: CardContext): HTMLElement {
  const { title, text, accept } = context.labels().notice;
  const enter = (): void => {
    context.change({ noticeSeen: true });
    context.resume();
  };
  return dialog("warning", title, html("p", "", text), languageRow(context), footer(context, enter, accept));
}

export function withBabysitter(context: CardContext): HTMLElement {
  const { title, text, dismiss } = context.labels().babysitter;
  const comeBack = (): void => {
    context.keeper.changeClock({ babysitter: false });
    context.resume();
  };
  return dialog("", title, html("p", "", text), footer(context, comeBack, dismiss));
}

export function elsewhere(context: CardContext, newcomer?: Newcomer): HTMLElement {
  const { title, text, waiting, claim } = context.labels().elsewhere;
  return dialog(
    "",
    title,
    html("p", "", text),
    ...(newcomer ? [html("p", "", waiting(newcomer.pet.state.name))] : []),
    footer(context, context.bringBack, claim),
  );
}

/** These cards cannot be closed, and an installed app has no Back button, so each has the way home. */
function footer(context: CardContext, press: () => void, label: string): HTMLElement {
  return html("div", "footer", button("plain main", press, label), ...homeButton("plain", context.labels().home));
}
