import { prefersCalm } from "@core/shell/motion";
import { DIFFICULTIES } from "@core/snake";
import { ARENAS, createGame, type State } from "@core/snake/match";
import { isDirection } from "../../input.ts";
import { noteOnScreen } from "../../notices.ts";
import { nameScreen } from "../../screens/nickname.ts";
import { type Press, shapeOfScreen } from "../devices.ts";
import { ARENA_CHOICES, type KeptMatch } from "../model/kept.ts";
import { type Device, isCpu, isPad, type Seat, SLOTS, type Slot, slotFor } from "../model/seats.ts";
import { matchesScreen, settingsScreen } from "../screens/cards.ts";
import { LobbyScreen } from "../screens/lobby.ts";
import { BoardBox } from "../screens/parts.ts";
import { matchWords, nameOf } from "../words.ts";
import type { MatchHost, MatchShow } from "./host.ts";

/** How long the preview of a tour stays in each arena. */
const STEPS_PER_ARENA = 24;

/** Where players join, round a preview of the arena in which only the hazards move. */
export class Lobby implements MatchShow {
  state: State = createGame();
  readonly #host: MatchHost;
  readonly #board: BoardBox;
  #seats: readonly Seat[];
  #screen: LobbyScreen;
  #steps = 0;
  readonly #draw = (): HTMLElement => this.#screen.element;
  readonly #back = (): void => {
    this.#screen = this.#open();
    this.#present();
  };

  constructor(host: MatchHost, seats: readonly Seat[]) {
    this.#host = host;
    this.#seats = seats;
    this.#board = new BoardBox(host.view.scene);
    host.view.clear();
    this.#screen = this.#open();
    this.#present();
  }

  stepMs(): number {
    return this.state.stepMs;
  }

  isPaused(): boolean {
    return prefersCalm();
  }

  step(): void {
    this.#steps += 1;
    this.state = { ...this.state, roundSteps: this.state.roundSteps + 1 };
    if (this.#host.saves.setup.value.arena === "tour" && this.#steps % STEPS_PER_ARENA === 0) this.#preview();
    else this.#host.view.scene.stepTo(this.state);
  }

  pass(): void {
    const { devices } = this.#host;
    devices.pollGamepads();
    const present = this.#seats.filter(({ driver }) => !isPad(driver) || devices.isPluggedIn(driver as Device));
    if (present.length < this.#seats.length) this.#setSeats(present);
    if (this.#isAtLobby && this.state.options.shape !== shapeOfScreen()) this.#preview();
  }

  paint(progress: number, elapsedMs: number): void {
    if (this.#isAtLobby) this.#host.view.scene.paint(progress, elapsedMs);
  }

  /** A device's first press joins. After that, keys only show whose snake is whose, so that no mashing moves the focus off Start. */
  hear({ action, device }: Press): void {
    const { menus } = this.#host.app.display;
    const seat = this.#seats.find(({ driver }) => driver === device);
    if (!this.#isAtLobby || !device) {
      menus.act(action);
      return;
    }
    const slot = seat ? undefined : slotFor(this.#seats, device);
    if (seat) this.#screen.nudge(seat.slot);
    if (slot !== undefined && action !== "back") this.#sit(slot, device);
    else if (action === "pause") this.#start();
    else if (action === "back" && seat) this.#remove(seat.slot);
    else if (isPad(device) || !isDirection(action)) menus.act(action);
  }

  hearOtherTab(): void {
    if (this.#isAtLobby) this.#back();
    else if (this.#host.app.display.menus.has(".options, .kept")) this.#host.app.display.menus.redraw();
  }

  get #isAtLobby(): boolean {
    return this.#host.app.display.menus.isShowing(this.#draw);
  }

  #open(): LobbyScreen {
    const { app, saves } = this.#host;
    const kept = saves.matches.value;
    return new LobbyScreen(
      app.saves.words,
      this.#board.element,
      kept.some(({ isOver }) => !isOver),
      {
        start: (): void => this.#start(),
        back: app.openTitle,
        settings: (): void =>
          app.display.menus.open(() => settingsScreen(app.saves.words, saves, this.#back), this.#back),
        matches: kept.length > 0 ? (): void => this.#listMatches() : undefined,
        turnArena: (by): void => this.#turnArena(by),
        sit: (slot, driver): void => this.#sit(slot, driver),
        nextLevel: (slot): void => this.#nextLevel(slot),
        rename: (slot): void => this.#rename(slot),
        remove: (slot): void => this.#remove(slot),
      },
    );
  }

  #present(): void {
    const { app } = this.#host;
    app.display.menus.open(this.#draw, app.openTitle);
    this.#setSeats(this.#seats);
  }

  #setSeats(seats: readonly Seat[]): void {
    this.#seats = seats;
    this.#screen.show(seats, this.#host.saves.setup.value);
    this.#preview();
    // A button that had the focus may have gone with its card.
    if (this.#isAtLobby && document.activeElement === document.body) this.#screen.focusStart();
  }

  #preview(): void {
    const { app, saves, view } = this.#host;
    const { arena, apples } = saves.setup.value;
    const onTour = ARENAS[(1 + Math.floor(this.#steps / STEPS_PER_ARENA)) % ARENAS.length];
    this.state = createGame({ players: 4, arena: arena === "tour" ? onTour : arena, apples, shape: shapeOfScreen() });
    view.scene.cutTo(
      this.state,
      SLOTS.map((slot) => this.#seatAt(slot)?.slot),
    );
    this.#board.show(app.saves.words, this.state);
  }

  #seatAt(slot: Slot): Seat | undefined {
    return this.#seats.find((seat) => seat.slot === slot);
  }

  #put(seat: Seat): void {
    this.#setSeats([...this.#seats.filter(({ slot }) => slot !== seat.slot), seat]);
  }

  /** A CPU does not take the name that a person gave the slot. */
  #sit(slot: Slot, driver: Seat["driver"]): void {
    const { app, saves, view } = this.#host;
    const seat = { slot, driver, name: isCpu(driver) ? "" : (saves.setup.value.names[slot] ?? "") };
    this.#put(seat);
    this.#screen.nudge(slot);
    this.#screen.focusStart();
    view.play("power");
    app.display.announce(matchWords(app.saves.words).joined(nameOf(app.saves.words, seat)));
  }

  #remove(slot: Slot): void {
    this.#setSeats(this.#seats.filter((seat) => seat.slot !== slot));
    this.#host.view.play("power-off");
  }

  #nextLevel(slot: Slot): void {
    const seat = this.#seatAt(slot);
    if (!seat || !isCpu(seat.driver)) return;
    this.#put({ ...seat, driver: DIFFICULTIES[DIFFICULTIES.indexOf(seat.driver) + 1] ?? DIFFICULTIES[0] });
  }

  #rename(slot: Slot): void {
    const { app, saves } = this.#host;
    const { words } = app.saves;
    const seat = this.#seatAt(slot);
    if (!seat) return;
    const save = (name: string): void => {
      if (!isCpu(seat.driver))
        saves.change({ names: saves.setup.value.names.map((old, index) => (index === slot ? name : old)) });
      this.#put({ ...seat, name });
      this.#back();
    };
    const view = { words, settings: { name: nameOf(words, seat) } };
    app.display.menus.open(() => nameScreen(view, save, this.#back, matchWords(words).aboutName), this.#back);
    document.querySelector<HTMLInputElement>(".nickname input")?.select();
  }

  #turnArena(by: number): void {
    const { saves } = this.#host;
    saves.change({
      arena: ARENA_CHOICES.at((ARENA_CHOICES.indexOf(saves.setup.value.arena) + by) % ARENA_CHOICES.length),
    });
    this.#setSeats(this.#seats);
  }

  /** What is deleted stays listed, to be brought back, until the list is left. */
  #listMatches(): void {
    const { app, saves } = this.#host;
    const { menus } = app.display;
    let listed = saves.matches.value;
    const latest = ({ id }: KeptMatch): KeptMatch | undefined => saves.find(id);
    const actions = {
      open: (match: KeptMatch): void => this.#host.reopen(latest(match) ?? match),
      setDeleted(matches: readonly KeptMatch[], isDeleted: boolean): void {
        saves.setDeleted(matches, isDeleted);
        menus.redraw();
      },
      back: this.#back,
    };
    const draw = (): HTMLElement => {
      // A deleted one keeps its row, as it was last seen, to be brought back.
      listed = listed.map((match) => latest(match) ?? match);
      return matchesScreen(app.saves.words, listed, (match) => latest(match) !== undefined, actions);
    };
    menus.open(draw, this.#back);
  }

  /** Someone who is alone gets a CPU at the far end, at the title's difficulty. */
  #start(): void {
    const { app } = this.#host;
    const [first, second] = this.#seats;
    if (first && second) this.#host.start(this.#seats);
    else if (first && !isCpu(first.driver))
      this.#host.start([first, { slot: (first.slot ^ 1) as Slot, name: "", driver: app.saves.settings.difficulty }]);
    else noteOnScreen(matchWords(app.saves.words).joinFirst);
  }
}
