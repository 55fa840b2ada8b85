import { byId, html } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import type { MatchEvent, State } from "@core/snake/match";
import type { Display } from "../../display.ts";
import type { Saves } from "../../saves.ts";
import type { SoundName } from "../../sounds.ts";
import { isCpu, type Seat, zoneOf } from "../model/seats.ts";
import type { ArenaScene } from "../scene/arena-scene.ts";
import { crashLines, driverText, matchWords, nameOf, verdictOf } from "../words.ts";
import { BoardBox, inSlot } from "./parts.ts";
import { Plate } from "./plate.ts";

/** How long a line of news stays, in steps. */
const NEWS_STEPS = 20;
/** Where a round's verdict may go, with its middle as a share of the board's height. */
const VERDICT_PLACES: readonly (readonly [string, number])[] = [
  ["low", 0.85],
  ["high", 0.15],
  ["middle", 0.5],
];

/** All that is seen and heard of a match: the board, a plate for each seat, and what is said over them. It decides nothing. */
export class MatchView {
  readonly scene: ArenaScene;
  readonly #display: Display;
  readonly #saves: Saves;
  readonly #element = Object.assign(html("div", ""), { id: "match" });
  readonly #overlay = html("div", "arena-overlay");
  readonly #zones = html("div", "zones");
  readonly #news = html("p", "match-news");
  readonly #board: BoardBox;
  #seats: readonly Seat[] = [];
  #plates: Plate[] = [];
  #newsUntil = 0;
  #count = 0;
  #isLive = false;

  constructor(display: Display, saves: Saves, scene: ArenaScene) {
    this.scene = scene;
    this.#display = display;
    this.#saves = saves;
    this.#board = new BoardBox(scene, this.#overlay);
    byId("game").append(this.#element);
  }

  /** Takes the screen over from the solo game, and leaves it bare. */
  clear(): void {
    document.documentElement.lang = this.#saves.words.tag;
    byId("app").dataset.show = "match";
    this.#display.menus.close();
    this.#element.replaceChildren();
  }

  /** `deck` has the buttons that go with the board. `isLive` is whether the seats are playing, and not being watched. */
  open(seats: readonly Seat[], state: State, deck: HTMLElement, isLive: boolean): void {
    const { words } = this.#saves;
    this.clear();
    this.#seats = seats;
    this.#isLive = isLive;
    this.#plates = seats.map((seat) => new Plate(words, seat, state.options.roundsToWin));
    const ends = [0, 1].map((end) =>
      html(
        "div",
        `end end-${end}`,
        ...this.#plates.filter((_, seat) => (seats[seat]?.slot ?? 0) % 2 === end).map(({ element }) => element),
      ),
    );
    // With a player at each end of a device that lies flat, what is for the far one is upside down.
    const isFacing = [0, 1].every((end) => seats.some(({ slot, driver }) => driver === "touch" && slot % 2 === end));
    this.#element.className = isLive && isFacing ? "facing" : "";
    this.#element.append(
      html("h1", "visually-hidden", words.together[0]),
      ...ends,
      this.#board.element,
      this.#news,
      this.#zones,
      deck,
    );
    this.cutTo(state);
  }

  cutTo(state: State): void {
    this.scene.cutTo(
      state,
      this.#seats.map(({ slot }) => slot),
    );
    this.#board.show(this.#saves.words, state);
    this.count(0);
    this.#newsUntil = 0;
    this.#showScore(state);
  }

  /** Shows one step. */
  present(state: State): void {
    const { words } = this.#saves;
    this.scene.stepTo(state);
    for (const name of new Set(state.events.flatMap((event) => soundOf(event, state) ?? []))) this.play(name);
    const news = state.roundOver ? [] : crashLines(words, this.#seats, state);
    if (state.border === 0 && state.events.some((event) => event.type === "warned" && event.element === "lava"))
      news.push(matchWords(words).closing);
    if (news.length > 0) {
      this.#news.textContent = news.join(" ");
      this.#newsUntil = state.steps + NEWS_STEPS;
      this.#display.announce(news.join(" "));
    }
    this.#showScore(state);
  }

  play(name: SoundName): void {
    this.#display.feedback.play(name);
  }

  /** Names the round, and shows each player their snake and what steers it. */
  introduce(state: State): void {
    const { words } = this.#saves;
    const own = matchWords(words);
    const [arena, about] = own.arenas[state.arena];
    const { roundsToWin } = state.options;
    const stake =
      state.round > 1 && state.snakes.some(({ wins }) => wins === roundsToWin - 1)
        ? own.matchPoint
        : own.firstTo(roundsToWin);
    const heading = `${own.round(state.round)} · ${stake}`;
    const tags = this.#seats.flatMap((seat, index) => {
      const snake = state.snakes[index];
      if (!snake || snake.crash) return [];
      const { x, y } = this.scene.placeOf(snake.body[0]);
      const how = (this.#isLive ? seat.driver !== "touch" : isCpu(seat.driver))
        ? html("small", "", driverText(words, seat))
        : "";
      const tag = inSlot(
        seat.slot,
        html("p", `tag ${y < 0.5 ? "below" : "above"}`, html("bdi", "", nameOf(words, seat)), how),
      );
      tag.style.cssText += `--x:${100 * x}%;--y:${100 * y}%`;
      return tag;
    });
    this.#overlay.replaceChildren(
      html(
        "div",
        "round-card",
        html("small", "", heading),
        html("b", "", arena),
        html("span", "", about),
        html("p", "numeral"),
      ),
      ...tags,
    );
    if (this.#isLive)
      this.#zones.replaceChildren(
        ...this.#seats.filter(({ driver }) => driver === "touch").map((seat) => this.#zone(seat)),
      );
    this.#display.announce(`${heading}. ${arena}. ${about}.`);
  }

  /** Shows a number of the countdown. With 0 or less, it clears the board for play. */
  count(number: number): void {
    if (number > 0 && number === this.#count) return;
    this.#count = number;
    const numeral = this.#overlay.querySelector(".numeral");
    if (number > 0 && numeral) {
      numeral.textContent = String(number);
      pop(numeral, 1.6);
      this.play("count");
    } else {
      this.#overlay.replaceChildren();
      this.#zones.replaceChildren();
    }
  }

  /** Says who hit what, wherever that is furthest from the crash. */
  showVerdict(state: State): void {
    const { heading, lines } = verdictOf(this.#saves.words, this.#seats, state);
    const crashes = state.events.flatMap((event) => (event.type === "crashed" ? this.scene.placeOf(event.cell).y : []));
    const winner = this.#seats[state.roundWinner ?? -1];
    const card = (className: string): HTMLElement => {
      const element = html("div", className, html("b", "", heading), ...lines.map((line) => html("p", "", line)));
      return winner ? inSlot(winner.slot, element) : element;
    };
    const clearance = (at: number): number => Math.min(...crashes.map((y) => Math.abs(y - at)));
    const [place] = VERDICT_PLACES.reduce((best, other) => (clearance(other[1]) > clearance(best[1]) ? other : best));
    const isCentral = crashes.every((y) => Math.abs(y - 0.5) < 0.15);
    const verdicts = html("div", `verdicts ${isCentral ? "apart" : place}`, card("verdict far"), card("verdict"));
    this.#overlay.replaceChildren(verdicts);
    this.#overlay.querySelector(".far")?.setAttribute("aria-hidden", "true");
    this.#display.announce(`${lines.join(" ")} ${heading}.`);
  }

  #showScore({ snakes, steps, roundOver }: State): void {
    for (const [seat, snake] of snakes.entries()) this.#plates[seat]?.show(snake);
    if (steps >= this.#newsUntil || roundOver) this.#news.replaceChildren();
  }

  #zone(seat: Seat): HTMLElement {
    const { words } = this.#saves;
    const { along, across } = zoneOf(this.#seats, seat);
    const zone = inSlot(seat.slot, html("div", "zone", html("p", "", driverText(words, seat))));
    const [start, end, side, other] = [along[0], 1 - along[1], across[0], 1 - across[1]].map(
      (share) => `${100 * share}%`,
    );
    zone.style.cssText += `--along:${start} ${end};--across:${side} ${other}`;
    return zone;
  }
}

function soundOf(event: MatchEvent, { roundOver }: State): SoundName | undefined {
  switch (event.type) {
    case "ate":
      return event.kind === "apple" || event.kind === "golden" ? event.kind : "power";
    case "spawned":
      return event.kind === "apple" ? undefined : "appear";
    case "wore-off":
      return "power-off";
    case "cut":
    case "shielded":
      return event.type;
    case "warned":
      return ({ lasers: "charge", blinkers: "tick", lava: "whistle" } as const)[event.element];
    case "fired":
      return event.element;
    case "teleported":
      return "teleports";
    case "crashed":
      return roundOver ? "meteors" : "lost";
    default:
      return undefined;
  }
}
