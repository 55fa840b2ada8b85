import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, choice } from "@core/shell/widgets";
import { DIFFICULTIES, type Difficulty, MODES, type Mode } from "@core/snake";
import type { KeptRun } from "../kept/format.ts";
import type { Saves } from "../saves.ts";
import { keptOffer } from "./kept.ts";

interface View {
  readonly runs: readonly KeptRun[];
  /** Whether a perfect game is being worked out. */
  readonly isThinking: boolean;
}

interface Actions {
  play(mode: Mode): void;
  setDifficulty(difficulty: Difficulty): void;
  /** Missing on a site with no leaderboard. */
  readonly ranking?: { daily(): void; board(): void };
  reopen(run: KeptRun): void;
  listRuns(): void;
  perfect(): void;
  options(): void;
  help(): void;
}

/** A button for each mode, with its record at the chosen difficulty. */
export function titleScreen(saves: Saves, { runs, isThinking }: View, actions: Actions): HTMLElement {
  const { words, settings } = saves;
  const { ranking } = actions;
  const modes = MODES.map((mode) => {
    const [name, about] = words.modes[mode];
    const best = saves.bestOf(mode, settings.difficulty);
    const reached =
      best && (mode === "journey" || mode === "levels") ? ` · ${words.stageNames[mode]} ${best.stage}` : "";
    const record = best
      ? [html("small", "record", `${words.best} ${best.score.toLocaleString(words.tag)}${reached}`)]
      : [];
    return button(
      mode === "journey" ? "mode main" : "mode",
      () => actions.play(mode),
      html("b", "", name),
      html("span", best ? "known" : "", about),
      ...record,
    );
  });
  const perfect = button("perfect", actions.perfect, isThinking ? words.thinking : words.perfectGame);
  const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
  return html(
    "div",
    "title",
    html("h1", "logo", "SNAKE ", html("span", "", "VS")),
    html("div", "modes", ...modes),
    ...keptOffer(words, runs, actions.reopen, actions.listRuns),
    html(
      "div",
      "extras",
      choice(words.difficulty, levels, settings.difficulty, actions.setDifficulty),
      ...(ranking
        ? [button("gold", ranking.daily, words.ranking.daily), button("", ranking.board, words.ranking.title)]
        : []),
      perfect,
      button("", actions.help, words.help),
      button("", actions.options, words.options),
    ),
    ...homeButton("", words.home),
  );
}
