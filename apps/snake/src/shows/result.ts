import { html } from "@core/shell/dom";
import { createReplay, MAX_REPLAY_STEPS, type State } from "@core/snake";
import { challengeLink, runLink } from "../links.ts";
import { type Honour, resultScreen } from "../screens/result.ts";
import { nextPlan, type RunPlan } from "./plan.ts";
import type { App, Turn } from "./show.ts";
import { Submission } from "./submission.ts";

export interface Ending {
  readonly plan: RunPlan;
  readonly state: State;
  readonly turns: readonly Turn[];
  readonly honour: Honour | undefined;
  /** Brings the run's last picture back, after a replay. */
  restage(): void;
}

/** Opens what can be done with a finished run: play again, watch it, share it, or rank it. */
export function offerResult(app: App, { plan, state, turns, honour, restage }: Ending): void {
  const { saves, ranking, display } = app;
  const { options, board, ticket } = plan;
  const replay = turns.length <= MAX_REPLAY_STEPS ? createReplay(options, turns) : undefined;
  const again = (): void => app.play(nextPlan(ranking, plan));
  const showResult = (): void => {
    restage();
    open();
  };
  const submission = ranking && ticket && replay && new Submission(app, ranking, ticket, replay, { showResult, again });

  const standing = (): HTMLElement | undefined => {
    if (!board || state.score === 0) return undefined;
    const why = ticket ? "tooLong" : ranking ? "unreachable" : "none";
    return submission?.row() ?? html("p", "hint", saves.words.ranking.unranked[why]);
  };
  const draw = (): HTMLElement =>
    resultScreen(saves.words, state, {
      honour,
      standing: standing(),
      again,
      watch: replay && ((): void => app.watch({ options, turns }, showResult)),
      runLink: replay && ((): string => runLink(replay)),
      challengeLink: () => challengeLink(options, state.score),
      quit: app.openTitle,
    });
  const open = (): void => display.menus.open(draw, app.openTitle);
  open();
}
