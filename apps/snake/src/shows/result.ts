import { html } from "@core/shell/dom";
import { createReplay, MAX_REPLAY_STEPS } from "@core/snake";
import type { Progress } from "../kept/progress.ts";
import { challengeLink, runLink } from "../links.ts";
import { type Honour, resultScreen } from "../screens/result.ts";
import { nextPlan } from "./plan.ts";
import type { App } from "./show.ts";
import { Submission } from "./submission.ts";

/**
 * Opens what can be done with a finished run: play again, watch it, share it, or rank it.
 * `restage` brings the run's last picture back, after a replay.
 */
export function offerResult(app: App, progress: Progress, restage: () => void): void {
  const { saves, ranking, display } = app;
  const { plan, state, turns } = progress;
  const { options, board, ticket, toBeat } = plan;
  const replay = turns.length <= MAX_REPLAY_STEPS ? createReplay(options, turns) : undefined;
  const again = (): void => app.play(nextPlan(ranking, plan));
  const showResult = (): void => {
    restage();
    open();
  };
  const isShowing = (): boolean => display.menus.isShowing(draw);
  const submission =
    ranking && ticket && replay && new Submission(app, ranking, ticket, replay, { showResult, isShowing, again });

  const standing = (): HTMLElement | undefined => {
    if (!board || state.score === 0) return undefined;
    const why = !ranking ? "none" : ticket ? "tooLong" : "unreachable";
    return submission?.row() ?? html("p", "hint", saves.words.ranking.unranked[why]);
  };
  const draw = (): HTMLElement =>
    resultScreen(saves.words, state, {
      honour: honourOf(progress),
      toBeat,
      standing: standing(),
      again,
      watch: replay && ((): void => app.watch({ options, turns, isOwn: true }, showResult)),
      runLink: replay && ((): string => runLink(replay)),
      challengeLink: () => challengeLink(options, state.score),
      quit: app.openTitle,
    });
  const open = (): void => display.menus.open(draw, app.openTitle);
  open();
}

function honourOf({ plan: { toBeat }, state, isRecord }: Progress): Honour | undefined {
  if (toBeat !== undefined && state.score > toBeat) return "challengeWon";
  return isRecord ? "newRecord" : undefined;
}
