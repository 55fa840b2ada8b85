// Where he is heading, or where he has got to.
import { type Action, prospects, type State, tablesOf, viceOf } from "@core/pet";
import { html } from "@core/shell/dom";
import { type Drawing, icon } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { actionIcon } from "../art/icons.ts";
import type { Tale } from "../words/storyteller.ts";
import type { Voice } from "../words/voice.ts";
import { moneyChip } from "./chips.ts";

const MOST_SHOWN = 3;

/** The actions that only this life has. */
function tradesOf(state: State, destiny: string): [string, Action][] {
  return Object.entries(tablesOf(state).actions).filter(([, { needs }]) => needs?.anyOf.includes(`destiny.${destiny}`));
}

export function destinyIcon(state: State, destiny: string): Drawing {
  return actionIcon(tradesOf(state, destiny)[0]?.[0] ?? "");
}

export function destinyTitle(id: string, tale: Tale): string {
  return entryOf(tale.destinies, id)?.title ?? id;
}

/** The likeliest lives, each with its share of his upbringing. */
export function prospectList(state: State, tale: Tale): HTMLElement[] {
  const hasLeanings = Object.values(state.story?.leanings ?? {}).some((points) => points > 0);
  const rows = prospects(state)
    .slice(0, MOST_SHOWN)
    .filter(({ share }) => hasLeanings && share > 0)
    .map(({ id, share }) => {
      const fill = html("i", "");
      fill.style.scale = `${share} 1`;
      const words = [html("b", "", destinyTitle(id, tale)), html("small", "", `${Math.round(100 * share)}%`)];
      return html("li", "", icon(destinyIcon(state, id)), ...words, html("span", "bar", fill));
    });
  return [
    html("h2", "", tale.labels.heading),
    ...(rows.length > 0 ? [html("ul", "prospects", ...rows)] : []),
    html("p", "hint", rows.length > 0 ? tale.labels.canChange : tale.labels.undecided),
  ];
}

/** Each of his life's actions, with the button that it is under. */
export function tradeList(state: State, destiny: string, { words }: Voice): HTMLElement {
  const rows = tradesOf(state, destiny).map(([id, { menu, pays }]) =>
    html(
      "li",
      "",
      icon(actionIcon(id)),
      html("b", "", entryOf(words.actions, id)?.title ?? id),
      html("span", "chips", ...(pays ? [moneyChip(pays)] : [])),
      html("small", "menu-name", words.menus[menu]),
    ),
  );
  return html("ul", "prospects", ...rows);
}

/** For his record: his life or his prospects, and his vices. It is empty for a rabbit with no story. */
export function fortune(state: State, voice: Voice): HTMLElement[] {
  const [tale, { story, destiny }] = [voice.story(), state];
  if (!tale || !story || state.status !== "playing") return [];
  const vice = (heading: string, id?: string | null): HTMLElement[] => {
    const { title = id, line = "" } = entryOf(tale.vices, id ?? undefined) ?? {};
    return title ? [html("h2", "", heading), html("p", "", html("b", "", `${title}.`), ` ${line}`)] : [];
  };
  const life = destiny
    ? [html("h2", "", `${tale.labels.hisLife}: ${destinyTitle(destiny, tale)}`), tradeList(state, destiny, voice)]
    : prospectList(state, tale);
  const vices = [...vice(tale.labels.bornWith, story.vice), ...vice(tale.labels.handsDown, viceOf(state))];
  return [html("div", "fortune", html("div", "", ...life), html("div", "", ...vices))];
}
