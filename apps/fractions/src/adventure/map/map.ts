import { ISLANDS, type IslandId, type Standing } from "@core/fractions/adventure";
import type { Direction } from "@core/shell/direction";
import { html, svg } from "@core/shell/dom";
import { moveFocus } from "@core/shell/menu";
import { pop, prefersCalm } from "@core/shell/motion";
import { button, named } from "@core/shell/widgets";
import { counted } from "../../counted.ts";
import { placeOf } from "../catalogue.ts";
import { duckling, glyph, star } from "../drawings/icons.ts";
import { GIVERS, LENS_BOX, lens } from "../drawings/lighthouse.ts";
import { curve, drawing, type Spot } from "../drawings/markup.ts";
import { duckIn } from "../outfits/dress.ts";
import { JINGLES, type PlaySound } from "../screens/jingles.ts";
import type { Screen } from "../screens/screens.ts";
import { type Geography, geographyFor, laneTo, spotOf } from "./geography.ts";
import { islandTile, type Stop, stopButton } from "./island.ts";

/** Units a millisecond, and the longest that any walk takes. */
const WALK = { speed: 0.32, longestMs: 1400 };

interface MapOptions {
  readonly standing: Standing;
  /** Every level, in the order of the map. */
  readonly stops: readonly Stop[];
  /** The level that the duck goes to, and the one that it comes from. */
  readonly at: string;
  readonly from: string;
  /** A teacher's list has a title, and nothing opens the levels that it leaves out. */
  readonly listTitle?: string;
  readonly tools: readonly HTMLElement[];
  readonly sound: PlaySound;
  play(level: string): void;
  back(): void;
}

/** The archipelago. The duck walks to the stop that is chosen, and choosing it again plays it. */
export class IslandMap implements Screen {
  readonly element: HTMLElement;
  readonly back: () => void;
  readonly #options: MapOptions;
  readonly #buttons: ReadonlyMap<Stop, HTMLButtonElement>;
  readonly #tiles: readonly HTMLElement[];
  readonly #lanes = svg("svg", { class: "lanes", "aria-hidden": "true" });
  readonly #duck: HTMLElement;
  readonly #world: HTMLElement;
  readonly #view: HTMLElement;
  readonly #caption = html("p", "dock-words");
  readonly #play = button("go", () => this.confirm());
  readonly #resizes: ResizeObserver = new ResizeObserver(() =>
    this.element.isConnected ? this.#lay() : this.#resizes.disconnect(),
  );
  #geography: Geography | undefined;
  #at: Stop;
  #inView: IslandId;

  constructor(options: MapOptions) {
    const { standing, stops, tools, listTitle } = options;
    this.#options = options;
    this.back = options.back;
    this.#at = this.#stop(options.from);
    this.#inView = this.#at.island;
    this.#buttons = new Map(stops.map((stop) => [stop, stopButton(stop)]));
    // A keyboard or a screen reader clicks with no pointer, and has heard the level's name already.
    for (const [stop, element] of this.#buttons)
      element.addEventListener("click", ({ detail }) => this.#press(stop, detail === 0));
    this.#tiles = ISLANDS.map((island) => islandTile(island, standing, this.#buttons));
    this.#duck = html("div", "traveller", duckIn(standing.outfit));
    this.#world = html("div", "world", this.#lanes, ...this.#tiles, this.#duck);
    this.#view = html("div", "sea", this.#world);
    this.#caption.setAttribute("role", "status");
    const hop = (name: string, way: 1 | -1): HTMLElement =>
      named(
        button("tool", () => this.#hopIsland(way), glyph(way > 0 ? "next" : "previous")),
        name,
      );
    this.element = html(
      "div",
      "island-map",
      html("h1", "visually-hidden", listTitle ?? "Mapa das ilhas"),
      html("div", "map-bar", ...tools, listTitle === undefined ? tally(standing) : html("p", "map-tally", listTitle)),
      this.#view,
      html("div", "dock", hop("Ilha anterior", -1), this.#caption, this.#play, hop("Próxima ilha", 1)),
    );
    letMouseScroll(this.#view);
    this.#resizes.observe(this.element);
  }

  /** The level that the duck stands at. */
  get at(): string {
    return this.#at.id;
  }

  focus(): void {
    if (!this.#geography) this.#lay();
    this.#buttons.get(this.#at)?.focus({ preventScroll: true });
  }

  /** Sets off for the level that comes next. */
  arrive(): void {
    this.#goTo(this.#stop(this.#options.at));
  }

  confirm(): void {
    this.#options.play(this.#at.id);
  }

  /** Left and right follow the trail, up leads to the tools, and down goes on to the next island. */
  steer(direction: Direction): void {
    const bar = document.activeElement?.closest<HTMLElement>(".map-bar");
    const open = this.#options.stops.filter(({ isOpen }) => isOpen);
    if (bar && direction !== "down") moveFocus(bar, direction);
    else if (bar) this.focus();
    else if (direction === "up") this.element.querySelector<HTMLElement>(".map-bar button")?.focus();
    else if (direction === "down")
      this.#goTo(open.find(({ island }, i) => i > open.indexOf(this.#at) && island !== this.#at.island) ?? open[0]);
    else this.#goTo(open[open.indexOf(this.#at) + (direction === "right" ? 1 : -1)]);
    document.documentElement.toggleAttribute("data-steered", true);
  }

  #stop(level: string): Stop {
    const open = this.#options.stops.filter(({ isOpen }) => isOpen);
    return open.find(({ id }) => id === level) ?? (open[0] as Stop);
  }

  #press(stop: Stop, playsAtOnce: boolean): void {
    if (!stop.isOpen) this.#refuse(stop);
    else if (stop === this.#at || playsAtOnce) this.#options.play(stop.id);
    else this.#goTo(stop);
  }

  /** Goes to the first level left to do on the next island, or only looks at that island if it is closed. */
  #hopIsland(way: 1 | -1): void {
    const { stops, listTitle } = this.#options;
    const islands = [
      ...new Set(stops.flatMap(({ island, isOpen }) => (isOpen || listTitle === undefined ? island : []))),
    ];
    const wanted = islands[islands.indexOf(this.#inView) + way] ?? this.#inView;
    const there = stops.filter(({ island }) => island === wanted);
    const open = there.filter(({ isOpen }) => isOpen);
    if (wanted === this.#at.island) this.#goTo(this.#at);
    else if (open.length > 0) this.#goTo(open.find(({ stars }) => stars === undefined) ?? open[0]);
    else if (there[0]) this.#refuse(there[0]);
  }

  #refuse(stop: Stop): void {
    this.#options.sound(JINGLES.locked);
    this.#caption.replaceChildren(html("small", "", placeOf(stop)), this.#whyClosed(stop));
    this.#play.hidden = true;
    pop(this.#buttons.get(stop) ?? this.#caption);
    this.#lookAt(stop, true);
  }

  #whyClosed({ island, index }: Stop): string {
    if (this.#options.listTitle !== undefined) return "Esta fase não está na lição.";
    if (island === "castle") return "Junte os 6/6 da lente para entrar.";
    return index > 0 ? "Termine a fase anterior para abrir." : "Termine a fase 1 da ilha anterior para abrir.";
  }

  #goTo(stop: Stop | undefined): void {
    if (!stop) return;
    const from = this.#at;
    this.#at = stop;
    this.#describe();
    this.#lookAt(stop, true);
    if (!this.element.inert) this.focus();
    if (stop !== from) this.#walk(from, stop);
  }

  #describe(): void {
    const stop = this.#at;
    this.#caption.replaceChildren(html("small", "", placeOf(stop)), stop.name);
    this.#play.hidden = false;
    this.#play.textContent = stop.isUnfinished ? "CONTINUAR" : "JOGAR";
    for (const [other, element] of this.#buttons) {
      element.tabIndex = other === stop ? 0 : -1;
      element.setAttribute("aria-current", String(other === stop));
    }
  }

  #walk(from: Stop, to: Stop): void {
    const geography = this.#geography;
    if (!geography) return;
    this.#options.sound(JINGLES.step);
    const { stops } = this.#options;
    const [start, end] = [stops.indexOf(from), stops.indexOf(to)];
    const way = stops
      .slice(Math.min(start, end), Math.max(start, end) + 1)
      .flatMap((stop, i) => [
        ...(i > 0 && stop.index === 0 ? laneTo(geography, stop.island) : []),
        spotOf(geography, stop),
      ]);
    if (end < start) way.reverse();
    const distances = way.map(([x, y], i) => Math.hypot(x - (way[i - 1]?.[0] ?? x), y - (way[i - 1]?.[1] ?? y)));
    const length = distances.reduce((sum, distance) => sum + distance);
    let walked = 0;
    const frames = way.map((spot, i) => {
      walked += distances[i] ?? 0;
      return { translate: this.#pixels(spot), offset: Math.min(1, walked / length) };
    });
    this.#duck.style.translate = this.#pixels(spotOf(geography, to));
    this.#duck.classList.toggle("leftward", end < start);
    if (prefersCalm()) return;
    for (const earlier of this.#duck.getAnimations()) earlier.cancel();
    this.#duck.classList.add("walking");
    this.#duck.animate(frames, Math.min(length / WALK.speed, WALK.longestMs)).onfinish = (): void =>
      this.#duck.classList.remove("walking");
  }

  #pixels([x, y]: Spot): string {
    const unit = this.#geography?.unit ?? 1;
    return `${x * unit}px ${y * unit}px`;
  }

  #lookAt(stop: Stop, isSmooth: boolean): void {
    this.#inView = stop.island;
    if (!this.#geography) return;
    const { unit, corner } = this.#geography;
    const [x, y] = corner(stop.island);
    const { clientWidth, clientHeight } = this.#view;
    this.#view.scrollTo({
      left: (x + 340) * unit - clientWidth / 2,
      top: (y + 270) * unit - clientHeight / 2,
      behavior: isSmooth && !prefersCalm() ? "smooth" : "auto",
    });
  }

  #lay(): void {
    const geography = geographyFor(this.element.clientWidth, this.element.clientHeight);
    const { unit, width, height, corner } = geography;
    if (width === this.#geography?.width && height === this.#geography.height && unit === this.#geography.unit) return;
    this.#geography = geography;
    this.element.style.setProperty("--m", `${unit}px`);
    Object.assign(this.#world.style, { width: `${width * unit}px`, height: `${height * unit}px` });
    for (const [index, island] of ISLANDS.entries())
      this.#tiles[index]?.style.setProperty("translate", this.#pixels(corner(island)));
    this.#lanes.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#lanes.replaceChildren(
      ...ISLANDS.slice(1).map((island) => svg("path", { d: curve(laneTo(geography, island)) })),
    );
    this.#duck.style.translate = this.#pixels(spotOf(geography, this.#at));
    this.#describe();
    this.#lookAt(this.#at, false);
  }
}

function tally({ stars, ducklings, sixths }: Standing): HTMLElement {
  const figure = (name: string, picture: HTMLElement, text: string): HTMLElement => {
    const element = named(html("span", "", picture, text), name);
    element.setAttribute("role", "img");
    return element;
  };
  return html(
    "p",
    "map-tally",
    figure(counted(stars, "estrela"), star(), String(stars)),
    figure(counted(ducklings, "patinho"), duckling(), String(ducklings)),
    figure(
      `${counted(sixths.length, "sexto")} da lente`,
      drawing("lens", LENS_BOX, lens(sixths)),
      `${sixths.length}/${GIVERS.length}`,
    ),
  );
}

/** A finger scrolls the map by itself. A mouse has only an upright wheel, and expects to drag a map. */
function letMouseScroll(view: HTMLElement): void {
  view.addEventListener("wheel", ({ deltaY, ctrlKey }) => ctrlKey || view.scrollBy(deltaY, 0), { passive: true });
  view.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType === "mouse" && buttons === 1) view.scrollBy(-movementX, -movementY);
  });
}
