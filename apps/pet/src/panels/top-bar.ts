import { ATTRIBUTES, type Attribute, outlook, type State, tablesOf } from "@core/pet";
import { byId, html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import { button, named } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { GAUGE_ICONS, WEATHER_ICONS } from "../art/icons.ts";
import { coin } from "../art/money.ts";
import { cog, moon } from "../art/signs.ts";
import { roleOf } from "../lives/wardrobe.ts";
import { type Advice, advice } from "../words/advice.ts";
import { clockText, reais } from "../words/figures.ts";
import type { Voice } from "../words/voice.ts";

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
  /** It lies over the ticker. */
  readonly noticeBoard: HTMLElement = html("div", "notice-board");
  readonly #voice: Voice;
  readonly #announce: (message: string) => void;
  readonly #day = html("b", "day");
  readonly #who = html("span", "who");
  readonly #cash = html("b", "");
  readonly #money = html("span", "money", icon(coin));
  readonly #lastDay = html("span", "");
  readonly #outlook = html("span", "outlook", icon(GAUGE_ICONS.lifespan), this.#lastDay);
  readonly #clock = html("b", "clock");
  readonly #sky = html("span", "sky");
  readonly #speed = html("span", "");
  readonly #ticker = html("p", "ticker");
  readonly #gauges: { name: Attribute; element: HTMLElement; fill: HTMLElement; title: HTMLElement; level?: number }[];
  readonly #tips: readonly string[];
  #lines: string[] = [];
  #shownMs = 0;
  #skyShown = "";
  #outlookSources: readonly unknown[] = [];

  constructor(voice: Voice, { changeSpeed, openOptions, openRecord, announce }: TopBarControls) {
    const { words, labels } = voice;
    this.#voice = voice;
    this.#announce = announce;
    this.#tips = [...(changeSpeed ? [labels.tips.speed] : []), labels.tips.lifespan, labels.tips.tickle];
    this.#sky.setAttribute("role", "img");
    this.#money.append(html("span", "visually-hidden", ` ${labels.money} `), this.#cash);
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
          html("span", "today", this.#day, " ", this.#outlook),
          " ",
          html("span", "means", this.#who, this.#money),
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
      this.noticeBoard,
    );
  }

  showGauges(state: State): void {
    const { words } = this.#voice;
    this.#showClock();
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
    const { words, labels, clock } = this.#voice;
    setText(this.#day, `${labels.day} ${state.day}`);
    const role = this.#roleTitle(state);
    // It is the end of the line that gets cut, so his name goes first.
    setText(this.#who, `${state.name} · ${role || words.ages[state.age].title}`);
    this.#showOutlook(state);
    this.#showMoney(state);
    const isFineNight = state.weather === "clear" && (clock.secondOfDay < 6 * 3600 || clock.secondOfDay >= 19 * 3600);
    if (this.#skyShown !== state.weather + isFineNight) {
      this.#skyShown = state.weather + isFineNight;
      named(this.#sky, words.weather[state.weather].title).replaceChildren(
        icon(isFineNight ? moon : WEATHER_ICONS[state.weather]),
      );
      this.#sky.title = words.weather[state.weather].title;
    }
    const all = advice(state, words);
    const hasTips = state.day <= TIP_DAYS && state.status === "playing" && !state.activity;
    const lines = linesFor(all, hasTips && !state.conditions.includes("asleep") ? this.#tips : []);
    this.#ticker.classList.toggle(
      "urgent",
      all.some(({ urgent }) => urgent),
    );
    if (lines[0] !== this.#lines[0]) {
      this.#shownMs = 0;
      if (lines[0] && !this.#lines.includes(lines[0])) this.#announce(lines[0]);
    }
    this.#lines = lines;
  }

  pass(elapsedMs: number, speed: number): void {
    this.#shownMs += elapsedMs;
    this.#showClock();
    setText(this.#speed, `${speed}×`);
    setText(this.#ticker, this.#lines[Math.floor(this.#shownMs / ROTATE_MS) % this.#lines.length] ?? "");
  }

  #showClock(): void {
    setText(this.#clock, clockText(this.#voice.clock.secondOfDay / 60));
  }

  /** In old age it is his age that matters again. */
  #roleTitle(state: State): string | undefined {
    const role = state.age === "old" ? undefined : roleOf(state);
    const tale = role && this.#voice.story();
    return tale ? entryOf(state.age === "teenager" ? tale.teens : tale.destinies, role)?.title : undefined;
  }

  #showMoney({ story }: State): void {
    this.#money.hidden = !story;
    if (!story) return;
    if (this.#cash.textContent && this.#cash.textContent !== reais(story.money)) pop(this.#money, 1.3);
    setText(this.#cash, reais(story.money));
    this.#money.classList.toggle("bad", story.money < 0);
  }

  #showOutlook(state: State): void {
    // The engine plays a day ahead to find it, so it is asked only hourly and when something has changed.
    const { bands, conditions, activity, lifespan, weather, status, time } = state;
    const sources = [bands, conditions, activity, lifespan, weather, status, Math.floor(time / 3600)];
    if (sources.every((source, index) => source === this.#outlookSources[index])) return;
    this.#outlookSources = sources;
    const ahead = outlook(state);
    this.#outlook.hidden = !ahead;
    this.#outlook.classList.toggle("bad", Boolean(ahead?.danger));
    setText(this.#lastDay, ahead ? this.#voice.labels.outlook(ahead.day) + (ahead.danger ? "!" : "") : "");
  }
}

/** An emergency has the ticker to itself. Small talk and tips get a turn only while he needs nothing. */
function linesFor(all: readonly Advice[], tips: readonly string[]): string[] {
  const pressing = all.slice(0, MESSAGES_IN_TURN);
  const needs = [all.filter(({ urgent }) => urgent), pressing.filter(({ menu }) => menu)].find(
    ({ length }) => length > 0,
  );
  return needs ? needs.map(({ text }) => text) : [...pressing.map(({ text }) => text), ...tips];
}
