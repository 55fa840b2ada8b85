import { html } from "@core/shell/dom";
import { createReplay, MAX_REPLAY_STEPS, type Replay } from "@core/snake";
import type { Progress } from "../kept/progress.ts";
import { onDemand } from "../on-demand.ts";
import { standingOf } from "../race/standing.ts";
import { type Choice, type Honour, resultScreen } from "../screens/result.ts";
import { pacerName } from "../words/race-text.ts";
import { gameName } from "../words/run-text.ts";
import { folded } from "./folding.ts";
import { nextPlan, ownRacePlan, practicePlan } from "./plan.ts";
import type * as SharingView from "./sharing-view.ts";
import type { App } from "./show.ts";
import { Submission } from "./submission.ts";

/**
 * Opens what can be done with a finished run: play again, watch it, share it, or rank it.
 * `restage` brings the run's last picture back, after a replay.
 */
export function offerResult(app: App, progress: Progress, restage: () => void): void {
  const { saves, ranking, display } = app;
  const { plan, state, turns, pacer, variant } = progress;
  const { options, board, ticket, toBeat, day } = plan;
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
    if (!ranking || !board || state.score === 0) return undefined;
    const why = ticket ? "tooLong" : "unreachable";
    return submission?.row() ?? html("p", "hint", saves.words.ranking.unranked[why]);
  };
  const draw = (): HTMLElement => {
    const { words } = saves;
    const watch = (): void => app.watch({ options, turns, isOwn: true, pacer }, showResult);
    const choices = [
      ...waysToShare(app, progress, replay, open),
      ...(replay ? [{ label: words.watch, choose: watch }] : []),
      ...waysToImprove(app, progress),
    ];
    // A run of no points is not put forward, unless it is the day's or an answer to a friend.
    const shown = state.score > 0 || choices[0]?.isUrged ? 1 : 0;
    return resultScreen(words, state, {
      game: gameName(words, { ...state, variant, day }),
      honour: honourOf(progress),
      toBeat,
      race: pacer && { name: pacerName(words, pacer.run), standing: standingOf(state, pacer) },
      streak: day ? saves.streakOn(day) : undefined,
      standing: standing(),
      again,
      choices: [
        ...choices.slice(0, shown),
        ...folded(app, choices.slice(shown), open),
        { label: words.menu, choose: app.openTitle },
      ],
    });
  };
  const open = (): void => display.menus.open(draw, app.openTitle);
  open();
}

/** The one that suits this kind of run comes first. */
function waysToShare(app: App, progress: Progress, replay: Replay | undefined, back: () => void): Choice[] {
  const { words } = app.saves;
  const { day, race } = progress.plan;
  const way = (label: string, share: (view: typeof SharingView) => void, isUrged = false): Choice => ({
    label,
    isUrged,
    choose: () => onDemand(app.saves, import("./sharing-view.ts"), share),
  });
  const isRematch = race !== undefined && !race.isOwn;
  const challenge = isRematch ? words.race.rematch : words.shareSeed;
  return [
    ...(day ? [way(words.shareDaily, (view) => view.shareDaily(app, day, progress, back), true)] : []),
    ...(progress.state.score > 0 || isRematch
      ? [way(challenge, (view) => view.shareChallenge(app, challenge, progress, replay, back), isRematch)]
      : []),
    ...(replay ? [way(words.shareRun, (view) => view.shareRun(app, replay, back))] : []),
  ];
}

/** The stage that ended the run, as it was laid out, and the player's best run of this kind. */
function waysToImprove({ saves: { words }, runs, play }: App, { state, plan, variant }: Progress): Choice[] {
  const ways: Choice[] = [];
  if (state.mode === "journey" && state.stage > (plan.options.startStage ?? 1))
    ways.push({ label: words.practise(state.stage), choose: () => play(practicePlan(state)) });
  const best = plan.day || variant === "practice" ? undefined : runs.bestLike({ ...state, variant });
  if (best?.score) ways.push({ label: words.race.best, choose: () => play(ownRacePlan(best)) });
  return ways;
}

function honourOf({ plan: { toBeat }, state, isRecord }: Progress): Honour | undefined {
  if (toBeat !== undefined && state.score > toBeat) return "challengeWon";
  return isRecord ? "newRecord" : undefined;
}
