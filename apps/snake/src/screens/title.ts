import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, choice, dialog, named } from "@core/shell/widgets";
import { DIFFICULTIES, type Difficulty, MODES, type Mode } from "@core/snake";
import type { KeptRun } from "../kept/format.ts";
import type { Saves } from "../saves.ts";
import type { Words } from "../words/en.ts";
import { keptOffer } from "./kept.ts";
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
  /** Tiles beside the four modes. Four fit. */
  readonly featured: readonly TitleEntry[];
  /** Small buttons that show only their icon. */
  readonly tools: readonly TitleEntry[];
}

interface Actions {
  play(mode: Mode): void;
  setDifficulty(difficulty: Difficulty): void;
  reopen(run: KeptRun): void;
  listRuns(): void;
}

/** The Journey first, over the other three modes and the difficulty whose records they show. Then the tiles, and the tools. */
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
      ...MODES.map((mode) => modeButton(saves, mode, () => actions.play(mode))),
      choice(words.difficulty, levels, settings.difficulty, actions.setDifficulty),
    ),
    ...keptOffer(words, runs, actions.reopen, actions.listRuns),
    html("div", "featured", ...featured.map(tile)),
    html("div", "tools", ...tools.map(tool), ...exits),
  );
}

/** The ways to play that have no tile of their own. */
export function moreScreen(words: Words, entries: readonly TitleEntry[], back: () => void): HTMLElement {
  return dialog("more", words.more[0], html("div", "entries", ...entries.map(tile)), button("main", back, words.back));
}

function modeButton(saves: Saves, mode: Mode, play: () => void): HTMLElement {
  const { words, settings } = saves;
  const [name, about] = words.modes[mode];
  const best = saves.bestOf(mode, settings.difficulty);
  const reached = best && (mode === "journey" || mode === "levels") ? ` · ${words.stageNames[mode]} ${best.stage}` : "";
  const record = best
    ? [html("small", "record", `${words.best} ${best.score.toLocaleString(words.tag)}${reached}`)]
    : [];
  if (mode === "journey") return button("mode main", play, html("b", "", name), html("span", "", about), ...record);
  return Object.assign(button("mode", play, html("b", "", name), ...record), { title: about });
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
