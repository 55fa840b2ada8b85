import { ATTRIBUTES, type Attribute, messages, type State, tablesOf } from "@core/pet";
import type { Words } from "@core/pet/text";
import { byId, html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import { button, named } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { GAUGE_ICONS, WEATHER_ICONS } from "../art/icons.ts";
import { cog, moon } from "../art/signs.ts";
import type { Voice } from "../settings.ts";
import { clockText } from "../words/figures.ts";

const ROTATE_MS = 4500;
const MESSAGES_IN_TURN = 3;
const TIP_DAYS = 2;
/** A bar turns to warning and then to danger below these shares of its length. Alcohol's goes the other way. */
const [LOW, DANGER] = [0.505, 0.34];

export interface TopBarControls {
  /** Absent in real time. */
  changeSpeed?: () => void;
  openOptions(): void;
  openRecord(): void;
  announce(message: string): void;
}

/** The day, the clock, his eight attributes, and what there is to say about him. */
export class TopBar {
  readonly #voice: Voice;
  readonly #announce: (message: string) => void;
  readonly #day = html("b", "day");
  readonly #who = html("span", "who");
  readonly #outlook = html("span", "");
  readonly #clock = html("b", "clock");
  readonly #sky = html("span", "sky");
  readonly #speed = html("span", "");
  readonly #ticker = html("p", "ticker");
  readonly #gauges: { name: Attribute; element: HTMLElement; fill: HTMLElement; title: HTMLElement; level?: number }[];
  readonly #tips: readonly string[];
  #lines: string[] = [];
  #shownMs = 0;
  #skyShown = "";

  constructor(voice: Voice, { changeSpeed, openOptions, openRecord, announce }: TopBarControls) {
    const { words, labels } = voice;
    this.#voice = voice;
    this.#announce = announce;
    this.#tips = [...(changeSpeed ? [labels.tips.speed] : []), labels.tips.lifespan, labels.tips.tickle];
    this.#sky.setAttribute("role", "img");
    this.#gauges = ATTRIBUTES.map((name) => {
      const [fill, title] = [html("i", ""), html("b", "")];
      const element = html(
        "span",
        "gauge",
        icon(GAUGE_ICONS[name]),
        html("small", "", `${words.attributes[name]} `),
        html("span", "bar", fill, title),
      );
      return { name, element, fill, title };
    });
    byId("top").replaceChildren(
      html(
        "div",
        "heading",
        html(
          "h1",
          "",
          html("span", "today", this.#day, " ", icon(GAUGE_ICONS.lifespan), this.#outlook),
          " ",
          this.#who,
        ),
        this.#sky,
        this.#clock,
        ...(changeSpeed
          ? [button("small speed", changeSpeed, html("span", "visually-hidden", `${labels.speed} `), this.#speed)]
          : []),
        named(button("small", openOptions, icon(cog)), labels.options),
      ),
      button(
        "gauges",
        openRecord,
        html("span", "visually-hidden", labels.story.record),
        ...this.#gauges.map(({ element }) => element),
      ),
      this.#ticker,
    );
  }

  showClock(state: State): void {
    const { words } = this.#voice;
    setText(this.#clock, clockText(state.secondOfDay / 60));
    for (const gauge of this.#gauges) {
      const level = state.attributes[gauge.name];
      if (level === gauge.level) continue;
      const { min, max } = tablesOf(state).attributes[gauge.name];
      const share = (level - min) / (max - min);
      const comfort = gauge.name === "alcohol" ? 0.745 - share : share;
      if (Math.abs(level - (gauge.level ?? level)) > 2) pop(gauge.element, 1.15);
      gauge.level = level;
      gauge.fill.style.scale = `${share} 1`;
      gauge.element.dataset.level = comfort < DANGER ? "danger" : comfort < LOW ? "low" : "fine";
      setText(gauge.title, words.bands[gauge.name][state.bands[gauge.name]] ?? state.bands[gauge.name]);
    }
  }

  show(state: State): void {
    const { words, labels } = this.#voice;
    setText(this.#day, `${labels.day} ${state.day}`);
    setText(this.#who, `${words.ages[state.age].title} · ${state.name}`);
    setText(this.#outlook, labels.outlook(Math.floor(state.lifespan / 24) + 1));
    const isFineNight = state.weather === "clear" && (state.secondOfDay < 6 * 3600 || state.secondOfDay >= 19 * 3600);
    if (this.#skyShown !== state.weather + isFineNight) {
      this.#skyShown = state.weather + isFineNight;
      named(this.#sky, words.weather[state.weather].title).replaceChildren(
        icon(isFineNight ? moon : WEATHER_ICONS[state.weather]),
      );
      this.#sky.title = words.weather[state.weather].title;
    }
    const urgent = state.conditions.includes("asleep") ? [] : messages(state).filter((message) => message.urgent);
    this.#ticker.classList.toggle("urgent", urgent.length > 0);
    const lines =
      urgent.length > 0
        ? urgent.flatMap(({ id }) => words.messages[id] ?? [])
        : linesFor(state, words, state.day <= TIP_DAYS && !state.activity ? this.#tips : []);
    if (lines[0] !== this.#lines[0]) {
      this.#shownMs = 0;
      if (lines[0] && !this.#lines.includes(lines[0])) this.#announce(lines[0]);
    }
    this.#lines = lines;
  }

  pass(elapsedMs: number, speed: number): void {
    this.#shownMs += elapsedMs;
    setText(this.#speed, `${speed}×`);
    setText(this.#ticker, this.#lines[Math.floor(this.#shownMs / ROTATE_MS) % this.#lines.length] ?? "");
  }
}

/** Small talk and tips get a turn only while he needs nothing. */
function linesFor(state: State, words: Words, tips: readonly string[]): string[] {
  if (state.cause) return [words.causes[state.cause].title];
  if (state.conditions.includes("asleep")) return [words.refusals.asleep];
  if (state.conditions.includes("away")) return [words.refusals.away];
  const pressing = messages(state).slice(0, MESSAGES_IN_TURN);
  const needs = pressing.filter(({ menu }) => menu);
  const lines = (needs.length > 0 ? needs : pressing).flatMap(({ id }) => words.messages[id] ?? []);
  return [...(lines.length > 0 ? lines : [words.remarks.content]), ...(needs.length > 0 ? [] : tips)];
}
