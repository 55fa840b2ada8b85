import { prefersCalm } from "@core/shell/motion";
import { createGame, type State, step } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { helpScreen } from "../screens/help.ts";
import { optionsScreen } from "../screens/options.ts";
import { titleScreen } from "../screens/title.ts";
import { type App, randomSeed, type Show } from "./show.ts";

/** Steps that a finished duel stays on screen before the next. */
const LINGER_STEPS = 12;

/** The menus, in front of two computer snakes duelling in silence. */
export class Title implements Show {
  state: State = newDuel();
  readonly #app: App;
  #autopilot = createAutopilot();
  #lingered = 0;

  constructor(app: App) {
    this.#app = app;
    app.theatre.open("title", this.state);
    this.#openMenu();
  }

  stepMs(): number {
    return this.state.stepMs;
  }

  isPaused(): boolean {
    return prefersCalm();
  }

  step(): void {
    const { scene } = this.#app.theatre;
    if (this.state.status === "playing") {
      this.state = step(this.state, { turn: this.#autopilot(this.state) });
      scene.stepTo(this.state);
    } else if (++this.#lingered === LINGER_STEPS) {
      this.#lingered = 0;
      this.#autopilot = createAutopilot();
      this.state = newDuel();
      scene.cutTo(this.state);
    }
  }

  #openMenu(): void {
    const { saves, theatre } = this.#app;
    const back = (): void => this.#openMenu();
    theatre.menus.open(() =>
      titleScreen(saves, {
        play: (mode) =>
          this.#app.play({ options: { mode, difficulty: saves.settings.difficulty, seed: randomSeed() } }),
        options: () => theatre.menus.open(() => optionsScreen(saves, back), back),
        help: () => theatre.menus.open(() => helpScreen(saves.words, back), back),
      }),
    );
  }
}

function newDuel(): State {
  return createGame({ mode: "versus", seed: randomSeed(), startLength: 10 });
}
