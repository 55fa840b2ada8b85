import { prefersCalm } from "@core/shell/motion";
import { showNotice } from "@core/shell/notice";
import { randomSeed } from "@core/shell/seed";
import { createGame, type Difficulty, type State, step } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { type Ranking, TODAY } from "../ranking/ranking.ts";
import { helpScreen } from "../screens/help.ts";
import { optionsScreen } from "../screens/options.ts";
import { titleScreen } from "../screens/title.ts";
import { BoardView } from "./board-view.ts";
import { recordPerfectGame } from "./perfect-game.ts";
import { freshPlan, rankedPlan } from "./plan.ts";
import type { App, Show } from "./show.ts";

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
    app.display.open("title", this.state);
    this.#openMenu();
  }

  stepMs(): number {
    return this.state.stepMs;
  }

  isPaused(): boolean {
    return prefersCalm();
  }

  step(): void {
    const { scene } = this.#app.display;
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
    const { saves, display, ranking } = this.#app;
    const back = (): void => this.#openMenu();
    display.menus.open(() =>
      titleScreen(saves, {
        play: (mode) => this.#app.play(freshPlan(ranking, mode, saves.settings.difficulty)),
        setDifficulty(difficulty: Difficulty): void {
          saves.change({ difficulty });
          void ranking?.catchUp();
        },
        ranking: ranking && { daily: () => this.#playDaily(ranking), board: () => this.#openBoard(ranking, back) },
        perfect: () => this.#watchPerfectGame(),
        options: () => display.menus.open(() => optionsScreen(saves, back), back),
        help: () => display.menus.open(() => helpScreen(saves.words, back), back),
      }),
    );
  }

  /** The one game that cannot start without the server, which alone knows the day's seed. */
  async #playDaily(ranking: Ranking): Promise<void> {
    const menu = document.querySelector(".title");
    if (!ranking.tickets.has(TODAY)) await ranking.tickets.stock(TODAY);
    // The player may have gone on to something else meanwhile.
    if (!menu?.isConnected) return;
    if (ranking.tickets.has(TODAY)) this.#app.play(rankedPlan(ranking, TODAY));
    else showNotice(this.#app.saves.words.ranking.noDaily);
  }

  async #watchPerfectGame(): Promise<void> {
    const app = this.#app;
    const menu = document.querySelector(".title");
    const recording = await recordPerfectGame(app.saves.settings.difficulty);
    if (menu?.isConnected) app.watch({ ...recording, name: app.saves.words.perfectPlayer }, app.openTitle);
  }

  #openBoard({ server }: Ranking, back: () => void): void {
    const app = this.#app;
    const restore = (): void => {
      app.resume(this);
      app.display.open("title", this.state);
    };
    new BoardView(
      app,
      server,
      { mode: "journey", difficulty: app.saves.settings.difficulty },
      { back, restore },
    ).open();
  }
}

function newDuel(): State {
  return createGame({ mode: "versus", seed: randomSeed(), startLength: 10 });
}
