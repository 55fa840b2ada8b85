import { type Board, DAILY, RANKED_MODES } from "@core/ranking-protocol/board";
import { playerOf } from "@core/ranking-protocol/name";
import type { Entry, Standings } from "@core/ranking-protocol/replies";
import { html } from "@core/shell/dom";
import { button, choice, dialog, named } from "@core/shell/widgets";
import { DIFFICULTIES } from "@core/snake";
import type { Answer } from "../ranking/server.ts";
import type { Saves } from "../saves.ts";
import { icon } from "./widgets.ts";

interface View {
  readonly board: Board;
  /** Which of the two days is marked as chosen. */
  readonly day: string | undefined;
  /** Undefined while they are being fetched. */
  readonly standings: Answer<Standings> | undefined;
  readonly news: string | undefined;
}

interface Actions {
  choose(board: Board): void;
  retry(): void;
  watch(entry: Entry): void;
  race(entry: Entry): void;
  back(): void;
  again?(): void;
}

/** The top five of one board, and the way to every other. The rows come last, so their arrival moves no focus. */
export function boardScreen(saves: Saves, view: View, actions: Actions): HTMLElement {
  const { choose, back, again } = actions;
  const { words } = saves;
  const { ranking } = words;
  const { board, news, standings } = view;
  const hasNames = standings?.kind === "answered" && standings.value.scores.length > 0;
  const kinds = [
    ...RANKED_MODES.map((mode) => [mode, words.modes[mode][0]] as const),
    ["daily", ranking.dailyTab] as const,
  ];
  const days = (["today", "yesterday"] as const).map((day) => [day, ranking[day]] as const);
  const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
  return dialog(
    "standings",
    ranking.title,
    html(
      "div",
      "buttons",
      ...(again ? [button("main", again, words.again)] : []),
      button(again ? "" : "main", back, words.back),
    ),
    choice(ranking.mode, kinds, board.day ? "daily" : board.mode, (mode) =>
      choose(mode === "daily" ? { ...DAILY, day: "today" } : { mode, difficulty: board.difficulty }),
    ),
    board.day
      ? choice(ranking.day, days, view.day, (day) => choose({ ...board, day }))
      : choice(words.difficulty, levels, board.difficulty, (difficulty) => choose({ ...board, difficulty })),
    list(saves, view, actions),
    html(
      "p",
      news ? "news after-run" : "news",
      news ?? (board.day ? ranking.aboutDaily : hasNames ? ranking.about : ""),
    ),
  );
}

function list({ words, settings }: Saves, { board, standings }: View, { watch, race, retry }: Actions): HTMLElement {
  const { loading, unreachable, empty } = words.ranking;
  if (!standings) return html("p", "places", loading);
  if (standings.kind !== "answered")
    return html("p", "places", html("span", "", unreachable), button("", retry, words.ranking.retry));
  if (standings.value.scores.length === 0) return html("p", "places", empty);
  const place = (entry: Entry): HTMLElement =>
    button(
      playerOf(entry.name) === playerOf(settings.name) ? "place own" : "place",
      () => watch(entry),
      html("i", "", String(entry.rank)),
      " ",
      html(
        "span",
        "",
        html("bdi", "", entry.name),
        " ",
        html("small", "", `${words.stageNames[board.mode]} ${entry.stage}`),
      ),
      " ",
      html("b", "", entry.score.toLocaleString(words.tag)),
      icon(entry.watchable ? "play" : "lock"),
    );
  const flag = (entry: Entry): HTMLElement =>
    named(
      button("round", () => race(entry), icon("flag")),
      `${words.playSeed}: ${entry.name}`,
    );
  const rows = standings.value.scores.map((entry) => html("li", "", place(entry), entry.watchable ? flag(entry) : ""));
  return html("ol", "places", ...rows);
}
