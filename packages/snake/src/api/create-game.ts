import { seedRandom } from "@core/kit";
import { levelOf } from "../model/game.ts";
import { STREAMS } from "../model/luck.ts";
import type { FullOptions, Options } from "../model/options.ts";
import { copyState, type JourneyState, type State } from "../model/state.ts";
import { setUpClassic } from "../modes/classic.ts";
import { setUpJourney } from "../modes/journey.ts";
import { setUpLevels } from "../modes/levels.ts";
import { openRoom } from "../modes/portal.ts";
import { SoloGame } from "../modes/solo-game.ts";
import { setUpVersus } from "../modes/versus.ts";
import { stockApples } from "../rules/items.ts";
import { stepMsOf } from "../rules/pace.ts";
import { RULESETS } from "../rulesets/rulesets.ts";
import { parseOptions } from "./options.ts";

const SET_UPS = { journey: setUpJourney, classic: setUpClassic, levels: setUpLevels, versus: setUpVersus };

/** Starts a game. Throws an `InputError` that names any option it cannot use. */
export function createGame(options?: Options & { readonly mode?: "journey" }): JourneyState;
export function createGame(options?: Options): State;
export function createGame(options: Options = {}): State {
  return startGame(parseOptions(options, "options"));
}

export function startGame(options: FullOptions): State {
  const { rules, mode, seed, difficulty, powerUps, startStage, course } = options;
  const ruleset = RULESETS[rules];
  const state: State = {
    rules,
    seed,
    difficulty,
    powerUps,
    status: "playing",
    cause: null,
    score: 0,
    stage: startStage,
    stepMs: 0,
    steps: 0,
    timeMs: 0,
    items: [],
    random: seedRandom(seed, STREAMS.play, levelOf({ course, stage: startStage })),
    events: [],
    ...SET_UPS[mode](options, ruleset),
  };
  const game = new SoloGame(state, ruleset);
  if (game.isJourney()) openRoom(game);
  else stockApples(game, mode === "versus" ? ruleset.versus.applesOnBoard : 1);
  state.stepMs = stepMsOf(game, ruleset[mode].pace);
  state.events = [];
  return copyState(state);
}
