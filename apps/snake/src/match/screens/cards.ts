// The menus that open over a match or its lobby.
import { html } from "@core/shell/dom";
import { button, choice, dialog, named } from "@core/shell/widgets";
import type { State } from "@core/snake/match";
import { icon } from "../../screens/widgets.ts";
import type { Words } from "../../words/en.ts";
import { moment } from "../../words/run-text.ts";
import { type KeptMatch, LATEST_MATCHES, type MatchSaves, SETTINGS } from "../model/kept.ts";
import type { Seat } from "../model/seats.ts";
import { portraitOf } from "../scene/portrait.ts";
import { matchWords, nameOf } from "../words.ts";
import { inSlot, pips } from "./parts.ts";

type Actions<Name extends string> = Record<Name, () => void>;

export function settingsScreen(words: Words, saves: MatchSaves, back: () => void): HTMLElement {
  const own = matchWords(words);
  const rows = (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).map((name) => {
    const values = SETTINGS[name].map((value, index) => [value, own.values[name][index] ?? ""] as const);
    const choose = (value: unknown): void => saves.change({ [name]: value });
    return html(
      "div",
      "row",
      html("span", "", own.rows[name]),
      choice(own.rows[name], values, saves.setup.value[name], choose),
    );
  });
  return dialog("options match-settings", own.settings, ...rows, button("main", back, words.back));
}

interface KeptActions extends Actions<"back"> {
  open(match: KeptMatch): void;
  setDeleted(matches: readonly KeptMatch[], isDeleted: boolean): void;
}

export function matchesScreen(
  words: Words,
  listed: readonly KeptMatch[],
  isKept: (match: KeptMatch) => boolean,
  actions: KeptActions,
): HTMLElement {
  const own = matchWords(words);
  const row = (match: KeptMatch): HTMLElement => {
    const isDeleted = !isKept(match);
    const status = isDeleted ? words.kept.deleted : match.isOver ? words.kept.finished : words.paused;
    const names = match.seats.map((seat) => nameOf(words, seat)).join(" × ");
    const opener = button(
      match.isOver || isDeleted ? "run" : "run gold",
      isDeleted ? undefined : (): void => actions.open(match),
      html("span", "", names, " ", html("small", "", `${status} · ${moment(words, match.savedAt)}`)),
      " ",
      html("b", "tally", match.wins.join("–")),
    );
    opener.setAttribute("aria-disabled", String(isDeleted));
    const toggle = (): void => actions.setDeleted([match], !isDeleted);
    return html(
      "li",
      "",
      opener,
      isDeleted ? button("", toggle, words.kept.undo) : named(button("round", toggle, icon("bin")), words.kept.delete),
    );
  };
  const isAnyKept = listed.some(isKept);
  const toggleAll = button("", () => actions.setDeleted(listed, isAnyKept), isAnyKept ? own.deleteAll : own.restoreAll);
  return dialog(
    "kept",
    own.matches,
    html("section", "scroll", html("ul", "", ...listed.map(row)), html("p", "hint", own.aboutMatches(LATEST_MATCHES))),
    html("div", "buttons", listed.length > 1 ? toggleAll : "", button("main", actions.back, words.back)),
  );
}

export function unpluggedScreen(words: Words, seat: Seat, { cpu, quit }: Actions<"cpu" | "quit">): HTMLElement {
  const own = matchWords(words);
  return dialog(
    "unplugged",
    own.unplugged(nameOf(words, seat)),
    portraitOf(seat.slot),
    html("p", "hint", own.aboutUnplugged),
    html("div", "buttons", button("", cpu, own.cpuTakesOver), button("", quit, words.menu)),
  );
}

/** `series` is the matches that each seat has won, this one included. */
export function resultScreen(
  words: Words,
  { state, seats, series }: { state: State; seats: readonly Seat[]; series: readonly number[] },
  actions: Actions<"rematch" | "watch" | "share" | "lobby" | "quit">,
): HTMLElement {
  const own = matchWords(words);
  const winner = seats[state.winner ?? -1];
  const winsOf = (seat: Seat): number => state.snakes[seats.indexOf(seat)]?.wins ?? 0;
  const places = [...seats]
    .sort((one, other) => winsOf(other) - winsOf(one))
    .map((seat) =>
      inSlot(
        seat.slot,
        html(
          "li",
          "",
          portraitOf(seat.slot),
          html("bdi", "", nameOf(words, seat)),
          pips(words, winsOf(seat), state.options.roundsToWin),
        ),
      ),
    );
  const tally = seats.map((seat, index) => `${nameOf(words, seat)}\u00a0${series[index]}`).join(" · ");
  const isSeries = series.reduce((sum, won) => sum + won, 0) > 1;
  return dialog(
    `result ${state.status}`,
    winner ? own.wins(nameOf(words, winner)) : words.endings.draw,
    html(
      "div",
      "summary",
      winner ? "" : html("p", "hint", own.stalemate),
      html("ol", "podium", ...places),
      isSeries ? html("p", "hint series", `${own.series}: ${tally}`) : "",
    ),
    html(
      "div",
      "actions",
      button("main", actions.rematch, own.rematch),
      button("", actions.watch, words.watch),
      button("", actions.share, own.share),
      button("", actions.lobby, own.lobby),
      button("", actions.quit, words.menu),
    ),
  );
}
