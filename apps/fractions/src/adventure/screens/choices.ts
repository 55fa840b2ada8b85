import { standingOf } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { counted } from "../../counted.ts";
import { dateAndTime } from "../../words.ts";
import { duckIn } from "../outfits/dress.ts";
import type { Player } from "../saves/formats.ts";
import { nameOf } from "../saves/saves.ts";
import { popup, type Screen } from "./screens.ts";

export const NAMELESS = "Sem nome";

export type Choice = readonly [label: string, choose: () => void];

/** Words, and a button for each answer. The first is the usual one, and the last is the way out. */
export function choiceScreen(title: string, words: string, ...choices: Choice[]): Screen {
  const buttons = choices.map(([label, choose], index) => button(index === 0 ? "go" : "quiet", choose, label));
  const screen = popup("choosing", title, html("p", "", words), html("div", "popup-buttons scrolls", ...buttons));
  return { ...screen, back: choices.at(-1)?.[1] };
}

/** Each child finds herself by her name or, if she gave none, by her duck, her stars and when she played. */
export function playersScreen(players: readonly Player[], choose: (id: string) => void, ...others: Choice[]): Screen {
  const cards = players.map(({ id, profile, playedAt }) => {
    const { outfit, stars } = standingOf(profile);
    const details = html("small", "", `${counted(stars, "estrela")} · ${dateAndTime(playedAt)}`);
    return button("player-card", () => choose(id), duckIn(outfit), html("span", "", nameOf(id) || NAMELESS, details));
  });
  const screen = popup(
    "players",
    "Quem vai jogar?",
    html("div", "player-cards scrolls", ...cards),
    html("div", "popup-buttons", ...others.map(([label, act]) => button("quiet", act, label))),
  );
  return { ...screen, back: others.at(-1)?.[1] };
}
