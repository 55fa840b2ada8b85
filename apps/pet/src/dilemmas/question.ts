import type { Choice, State } from "@core/pet";
import { html, setText } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { padlock } from "../art/signs.ts";
import type { CardContext } from "../cards/card-context.ts";
import { causeText, type Script } from "../words/callers.ts";
import { needsText } from "../words/needs.ts";
import { patienceText } from "../words/patience.ts";
import type { Tale } from "../words/storyteller.ts";
import { comicFrame } from "./frame.ts";
import { askingShot } from "./shots.ts";

/** The dilemma that is open, as a panel and its choices. In real time his life goes on behind it, and it keeps up. */
export function questionCard(context: CardContext, opened: State, script: Script, tale: Tale): HTMLElement {
  const [voice, id, { card }] = [context.voice(), opened.dilemma?.id ?? "", script];
  const now = (): State => context.keeper.pet?.state ?? opened;
  const isWaiting = (): boolean => now().dilemma?.id === id && now().status === "playing";
  const isOpen = (choice: Choice): boolean => now().dilemma?.choices.includes(choice.id) ?? false;
  const choose = (choice: Choice): void => {
    if (!isWaiting() || !isOpen(choice)) return;
    context.keeper.give({ choice: choice.id });
    context.resume();
  };
  const options = card.choices.map((choice) => {
    const why = html("small", "");
    const label = html("span", "", html("b", "", script.choice(choice.id).title), " ", why);
    return { choice, why, element: button("plain reply", () => choose(choice), icon(padlock), label) };
  });
  const patience = html("small", "");
  let shown: State | undefined;
  const keepUp = (): void => {
    if (shown === now()) return;
    shown = now();
    setText(patience, patienceText(shown, voice));
    for (const { choice, why, element } of options) {
      element.setAttribute("aria-disabled", String(!isOpen(choice)));
      element.classList.toggle("earned", choice.needs !== undefined);
      setText(why, choice.needs && !isOpen(choice) ? needsText(shown, choice.needs, voice, tale) : "");
    }
  };
  keepUp();

  const cause = causeText(opened, id, tale);
  const place = card.place && tale.places[card.place];
  const speech = html("p", "balloon", html("b", "", script.who, html("span", "visually-hidden", ": ")), script.line);
  const frame = comicFrame(speech, askingShot(opened, card, voice.clock.secondOfDay / 3600), () =>
    isWaiting() ? keepUp() : context.resume(),
  );
  if (typeof place === "string") frame.append(html("small", "where", place));
  const element = dialog(
    "comic question",
    script.title,
    ...(cause ? [html("p", "because", cause)] : []),
    frame,
    html("div", "replies", ...options.map((option) => option.element)),
    button("plain later", context.leave, html("u", "", tale.labels.later), " ", patience),
  );
  speech.id = "comic-words";
  element.setAttribute("aria-describedby", speech.id);
  return element;
}
