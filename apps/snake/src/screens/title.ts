import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, choice, dialog, named } from "@core/shell/widgets";
import { DIFFICULTIES, type Difficulty, MODES, type Mode } from "@core/snake";
import type { KeptRun } from "../kept/format.ts";
import type { Saves } from "../saves.ts";
import { keptOffer } from "./kept-offer.ts";
import { type IconName, icon } from "./widgets.ts";

/** A way to play, or a screen, that the title leads to. */
export interface TitleEntry {
  readonly icon: IconName;
  readonly name: string;
  /** A line that explains it, shown where there is room. */
  readonly about?: string;
  /** A few characters that are always shown, such as a streak or a count of medals. */
  readonly badge?: string;
  open(): void;
}

interface View {
  readonly runs: readonly KeptRun[];
  /** Tiles beside the Journey. Four fit. */
  readonly featured: readonly TitleEntry[];
  /** Small buttons that show only their icon. */
  readonly tools: readonly TitleEntry[];
}

interface Actions {
  play(mode: Mode): void;
  setDifficulty(difficulty: Difficulty): void;
  reopen(run: KeptRun): void;
  listRuns(): void;
  openMore(): void;
}

/** The Journey first, over the difficulty and the way to the other modes. Then the tiles, and the tools. */
export function titleScreen(saves: Saves, { runs, featured, tools }: View, actions: Actions): HTMLElement {
  const { words, settings } = saves;
  const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
  const exits = homeButton("round", words.home).map((exit) => withIcon(exit, "house", words.home));
  return html(
    "div",
    "title",
    html("h1", "logo", "SNAKE ", html("span", "", "VS")),
    html(
      "div",
      "modes",
      modeButton(saves, "journey", actions.play),
      choice(words.difficulty, levels, settings.difficulty, actions.setDifficulty),
      button("mode others", actions.openMore, html("b", "", words.more[0]), " ", html("span", "", words.more[1])),
    ),
    ...keptOffer(words, runs, actions.reopen, actions.listRuns),
    html("div", "featured", ...featured.map(tile)),
    html("div", "tools", ...tools.map(tool), ...exits),
  );
}

/** The other three modes, and the ways to play that have no tile of their own. */
export function moreScreen(
  saves: Saves,
  entries: readonly TitleEntry[],
  play: Actions["play"],
  back: () => void,
): HTMLElement {
  const { words } = saves;
  const modes = MODES.filter((mode) => mode !== "journey").map((mode) => modeButton(saves, mode, play));
  return dialog(
    "more",
    words.more[0],
    html("div", "entries", ...modes, ...entries.map(tile)),
    button("main", back, words.back),
  );
}

function modeButton(saves: Saves, mode: Mode, play: Actions["play"]): HTMLElement {
  const { words, settings } = saves;
  const [name, about] = words.modes[mode];
  const best = saves.bestOf(mode, settings.difficulty);
  const reached = best && (mode === "journey" || mode === "levels") ? ` · ${words.stageNames[mode]} ${best.stage}` : "";
  const record = best
    ? [html("small", "record", `${words.best} ${best.score.toLocaleString(words.tag)}${reached}`)]
    : [];
  const kind = mode === "journey" ? "mode main" : "mode";
  return button(kind, () => play(mode), html("b", "", name), html("span", "", about), ...record);
}

function tile({ icon: picture, name, about, badge, open }: TitleEntry): HTMLElement {
  const text = html("div", "", html("b", "", name));
  if (about) text.append(" ", html("span", "", about));
  if (badge) text.append(" ", html("small", "badge", badge));
  return button(`tile ${picture}`, open, icon(picture), text);
}

function tool({ icon: picture, name, open }: TitleEntry): HTMLElement {
  return withIcon(button("round", open), picture, name);
}

function withIcon(element: HTMLElement, picture: IconName, name: string): HTMLElement {
  element.replaceChildren(icon(picture));
  return Object.assign(named(element, name), { title: name });
}
