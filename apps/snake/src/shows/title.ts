import { prefersCalm } from "@core/shell/motion";
import { randomSeed } from "@core/shell/seed";
import { createGame, type Difficulty, type Mode, type State, step } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { dayAt } from "../daily.ts";
import { NEWEST_RULES } from "../newest-rules.ts";
import { noteOnScreen } from "../notices.ts";
import { onDemand } from "../on-demand.ts";
import { type Ranking, TODAY } from "../ranking/ranking.ts";
import { optionsScreen } from "../screens/options.ts";
import { moreScreen, type TitleEntry, titleScreen } from "../screens/title.ts";
import { recordPerfectGame } from "./perfect-game.ts";
import { freshPlan, rankedPlan, smallBoardPlan, unrankedDailyPlan } from "./plan.ts";
import type { App, Show } from "./show.ts";

/** Steps that a finished duel stays on screen before the next. */
const LINGER_STEPS = 12;

/** The menus, in front of two computer snakes duelling in silence. */
export class Title implements Show {
  state: State = newDuel();
  readonly #app: App;
  #autopilot = createAutopilot();
  #lingered = 0;
  #isThinking = false;
  readonly #draw = (): HTMLElement => this.#drawMenu();
  readonly #back = (): void => this.#openMenu();
  readonly #play = (mode: Mode): void =>
    this.#app.play(freshPlan(this.#app.ranking, mode, this.#app.saves.settings.difficulty));
  readonly #drawMore = (): HTMLElement => moreScreen(this.#app.saves, this.#more(), this.#play, this.#back);
  readonly #openMore = (): void => this.#app.display.menus.open(this.#drawMore, this.#back);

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

  hearOtherTab(): void {
    const { menus } = this.#app.display;
    if (this.#isAtMenu || menus.has(".options, .kept, .more")) menus.redraw();
  }

  /** False once the player has gone on to something else. */
  get #isAtMenu(): boolean {
    return this.#app.display.menus.isShowing(this.#draw);
  }

  #openMenu(): void {
    const { display, ranking } = this.#app;
    display.menus.open(this.#draw, undefined, () => {
      // Here alone, news of an earlier run cannot be taken for news of what is on the screen.
      const news = ranking?.takeNews();
      if (news) noteOnScreen(news);
    });
  }

  #drawMenu(): HTMLElement {
    const app = this.#app;
    const { saves, runs, ranking } = app;
    return titleScreen(
      saves,
      { runs: runs.all(), featured: this.#featured(), tools: this.#tools() },
      {
        play: this.#play,
        openMore: this.#openMore,
        setDifficulty(difficulty: Difficulty): void {
          saves.change({ difficulty });
          void ranking?.catchUp();
        },
        reopen: ({ id }) => app.reopen(id),
        listRuns: () => onDemand(saves, import("./kept-view.ts"), (view) => view.showKeptRuns(app, this.#back)),
      },
    );
  }

  /** The title's tiles, of which four fit. Any other way to play goes in `#more`. */
  #featured(): TitleEntry[] {
    const { saves, ranking } = this.#app;
    const { words } = saves;
    const entries: TitleEntry[] = [];
    entries.push({
      icon: "friends",
      name: words.together[0],
      about: words.together[1],
      open: () => this.#app.openMatches(),
    });
    const streak = saves.streakOn(dayAt(Date.now()));
    entries.push({
      icon: "calendar",
      name: words.ranking.daily,
      badge: streak > 0 ? words.streak(streak) : undefined,
      open: () => (ranking ? this.#playDaily(ranking) : this.#app.play(unrankedDailyPlan())),
    });
    entries.push(this.#inWorkshop("medal", words.courses, "courses"));
    entries.push(this.#inWorkshop("bricks", words.workshop, "editor"));
    return entries;
  }

  /** What is under More, after the modes. */
  #more(): TitleEntry[] {
    const app = this.#app;
    const { words, settings } = app.saves;
    const entries: TitleEntry[] = [];
    const smallBest = app.saves.bestOf("classic", settings.difficulty, NEWEST_RULES, true);
    entries.push({ icon: "flag", name: words.races[0], about: words.races[1], open: () => this.#openRaces() });
    entries.push({
      icon: "target",
      name: words.variants.practice,
      about: words.aboutVariants.practice,
      open: () => onDemand(app.saves, import("./practice-view.ts"), (view) => view.showPractice(app, this.#openMore)),
    });
    entries.push({
      icon: "board",
      name: words.variants.small,
      about: words.aboutVariants.small,
      badge: smallBest && `${words.best} ${smallBest.score}`,
      open: () => app.play(smallBoardPlan(settings.difficulty)),
    });
    entries.push(this.#inWorkshop("shirt", words.skins, "skins"));
    entries.push({
      icon: "play",
      name: this.#isThinking ? words.thinking : words.perfectGame,
      about: words.aboutPerfectGame,
      open: () => this.#watchPerfectGame(),
    });
    return entries;
  }

  #inWorkshop(icon: TitleEntry["icon"], [name, about]: readonly [string, string], place: string): TitleEntry {
    return { icon, name, about, open: (): void => this.#app.openWorkshop(place) };
  }

  #tools(): TitleEntry[] {
    const { saves, display, ranking } = this.#app;
    const { words } = saves;
    const back = this.#back;
    const help = (): unknown =>
      onDemand(saves, import("../screens/help.ts"), (part) =>
        display.menus.open(() => part.helpScreen(words, back), back),
      );
    const entries: TitleEntry[] = [
      { icon: "question", name: words.help, open: help },
      { icon: "sliders", name: words.options, open: () => display.menus.open(() => optionsScreen(saves, back), back) },
    ];
    if (ranking)
      entries.unshift({ icon: "trophy", name: words.ranking.title, open: () => this.#openBoard(ranking, back) });
    return entries;
  }

  #openRaces(): void {
    const app = this.#app;
    const { ranking } = app;
    const openBoard = ranking && ((): void => this.#openBoard(ranking, () => this.#openRaces()));
    void onDemand(app.saves, import("./races-view.ts"), (view) => view.showRaces(app, this.#openMore, openBoard));
  }

  /** Where there is a leaderboard, this cannot start without it, since it alone knows the day's seed. */
  async #playDaily(ranking: Ranking): Promise<void> {
    if (!ranking.tickets.has(TODAY)) await ranking.tickets.stock(TODAY);
    if (!this.#isAtMenu) return;
    if (ranking.tickets.has(TODAY)) this.#app.play(rankedPlan(ranking, TODAY));
    else noteOnScreen(this.#app.saves.words.ranking.noDaily);
  }

  async #watchPerfectGame(): Promise<void> {
    const app = this.#app;
    // It takes about a second, and a second press would only make that longer.
    if (this.#isThinking) return;
    this.#isThinking = true;
    app.display.menus.redraw();
    const recording = await recordPerfectGame(app.saves.settings.difficulty);
    this.#isThinking = false;
    if (!app.display.menus.isShowing(this.#drawMore)) return;
    if (recording) app.watch({ ...recording, name: app.saves.words.perfectPlayer }, app.openTitle);
    else {
      app.display.menus.redraw();
      noteOnScreen(app.saves.words.notLoaded);
    }
  }

  #openBoard(ranking: Ranking, back: () => void): void {
    const app = this.#app;
    const restore = (): void => {
      app.resume(this);
      app.display.open("title", this.state);
    };
    const board = { mode: "journey", difficulty: app.saves.settings.difficulty } as const;
    void onDemand(app.saves, import("./board-view.ts"), ({ BoardView }) =>
      new BoardView(app, ranking, board, { back, restore }).open(),
    );
  }
}

function newDuel(): State {
  return createGame({ mode: "versus", seed: randomSeed(), startLength: 10 });
}
