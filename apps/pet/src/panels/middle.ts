import { availability, type GameEvent, type State } from "@core/pet";
import type { Words } from "@core/pet/text";
import { byId, html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { school } from "../art/things.ts";
import { endOfActivity } from "../life/shown-clock.ts";
import { spanText } from "../words/figures.ts";
import type { Voice } from "../words/voice.ts";
import { Doorbell, type DoorbellControls } from "./doorbell.ts";
import { fetchIncidents } from "./fetch-ahead.ts";
import { IncidentPanel } from "./incident.ts";

/** A caption stays this long, and longer by its length, unless others are waiting. */
const SHORTEST_MS = 2400;
const MS_A_LETTER = 45;
const MOST_WAITING = 4;
/** The bar moves in this many steps, so that most frames leave the page alone. */
const BAR_STEPS = 150;
/** What the player's own press brought about is shown at once. */
const ANSWERS: readonly GameEvent["type"][] = ["refused", "finished", "interrupted", "declined-school", "ended"];

interface Caption {
  readonly element: HTMLElement;
  readonly isAnswer: boolean;
  /** Its time on screen if no others are waiting. */
  readonly mostMs: number;
}

export interface MiddleControls extends DoorbellControls {
  act(action: string): void;
  tap(click: MouseEvent): void;
  /** The caption for one of `state.events`, if it has one. */
  comment(event: GameEvent, state: State): string | undefined;
  /** A picture could not be downloaded. */
  cannotShow(): void;
}

/** What is laid over the room: the progress of an action, the school's invitation, the caller's button, incidents and captions. */
export class Middle {
  readonly incident: IncidentPanel;
  readonly #voice: Voice;
  readonly #announce: (message: string) => void;
  readonly #comment: MiddleControls["comment"];
  readonly #doorbell: Doorbell;
  readonly #doing = html("b", "");
  readonly #left = html("small", "");
  readonly #fill = html("i", "");
  readonly #interrupt: HTMLButtonElement;
  readonly #progress: HTMLElement;
  readonly #invitation: HTMLElement;
  readonly #captions = html("div", "captions");
  /** In the words that Open-Meteo's licence asks for, next to the window that shows its data. */
  readonly #credit = Object.assign(
    html("a", "credit", html("span", "", "Weather data by ", html("b", "", "Open-Meteo.com"))),
    {
      lang: "en",
      hidden: true,
      href: "https://open-meteo.com/",
      target: "_blank",
      rel: "noreferrer",
    },
  );
  #queue: Caption[] = [];
  #shownMs = 0;
  #activity: State["activity"] = null;
  #endsAt = 0;
  #done = -1;

  constructor(voice: Voice, { act, tap, announce, comment, openDilemma, cannotShow }: MiddleControls) {
    const { words, labels } = voice;
    const command = (className: string, id: keyof Words["commands"]): HTMLButtonElement =>
      button(className, () => act(id), words.commands[id]);
    this.#voice = voice;
    this.#announce = announce;
    this.#comment = comment;
    this.#doorbell = new Doorbell(voice, { openDilemma, announce });
    this.#interrupt = command("plain", "interrupt");
    this.#progress = html(
      "div",
      "progress",
      html("div", "", html("p", "", this.#doing, this.#left), html("span", "bar", this.#fill)),
      this.#interrupt,
    );
    this.#invitation = html(
      "div",
      "invitation",
      icon(school),
      html("p", "", words.conditions.invited.line ?? ""),
      html("div", "row", command("plain", "decline-school"), command("plain main", "accept-school")),
    );
    const pingo = named(html("button", "tickle"), labels.tickle);
    pingo.addEventListener("click", tap);
    this.incident = new IncidentPanel(voice, pingo, cannotShow);
    byId("middle").replaceChildren(
      pingo,
      this.#credit,
      this.#doorbell.element,
      html("div", "stack", this.#progress, this.#invitation, this.#captions),
      this.incident.element,
    );
  }

  show(state: State): void {
    const { activity } = state;
    if (activity && activity !== this.#activity) {
      this.#endsAt = endOfActivity(state);
      if (state.conditions.includes("away")) fetchIncidents(state, activity.action);
    }
    this.#activity = activity;
    this.incident.show(state);
    this.#doorbell.show(state);
    byId("room").classList.toggle("has-caller", !this.#doorbell.element.hidden);
    this.#progress.hidden = !activity;
    this.#interrupt.hidden = !availability(state, "interrupt").allowed;
    this.#invitation.hidden = !availability(state, "accept-school").allowed;
    if (activity) setText(this.#doing, this.#voice.words.actions[activity.action]?.doing ?? activity.action);
  }

  tell(state: State): void {
    const { events } = state;
    const hasIncident = events.some(({ type }) => type === "incident");
    for (const event of events) {
      const text = this.#comment(event, state);
      if (event.type === "started") this.incident.close();
      if (event.type === "started") this.#replace(this.#queue.slice(1));
      if (!text || (hasIncident && event.type === "finished")) continue;
      if (event.type === "incident") {
        this.#announce(this.incident.open(state, event, text));
        continue;
      }
      this.#announce(text);
      // The invitation has a card of its own, and the picture says well enough that he is up.
      if (event.type === "woke" || (event.type === "condition-started" && event.condition === "invited")) continue;
      const latest = caption(html("p", `caption ${event.type}`, text), ANSWERS.includes(event.type));
      // The panel of the incident that killed him is still worth seeing.
      if (latest.isAnswer && !hasIncident) this.incident.close();
      // Weather can wait for a gap, and would be stale after one.
      if (event.type === "weather-changed" && (this.#queue.length > 0 || events.length > 1)) continue;
      if (latest.isAnswer) this.#replace([latest, ...this.#queue.slice(1)]);
      else if (this.#queue.length === 0) this.#replace([latest]);
      else if (!this.#queue.some(({ element }) => element.textContent === text)) this.#queue.push(latest);
    }
    this.#queue.splice(1, this.#queue.length - 1 - MOST_WAITING);
  }

  say(text: string): void {
    this.incident.close();
    this.#announce(text);
    this.#replace([caption(html("p", "caption", text), true)]);
  }

  /** `time` is his own, with its fraction of a second. */
  pass(elapsedMs: number, { activity }: State, time: number, hasRealWeather: boolean): void {
    this.incident.pass(elapsedMs);
    const [current, next] = this.#queue;
    // News waits for the invitation to be answered, so that the two do not bury him.
    const waits = this.incident.isOpen || (!this.#invitation.hidden && !current?.isAnswer);
    if (this.#captions.hidden !== waits) this.#captions.hidden = waits;
    // Nobody reads a caption through a card.
    if (!waits && !byId("game").inert) this.#shownMs += elapsedMs;
    if (current && this.#shownMs > (next ? SHORTEST_MS : current.mostMs)) this.#replace(this.#queue.slice(1));
    if (this.#credit.hidden === hasRealWeather) this.#credit.hidden = !hasRealWeather;
    if (!activity) return;
    const done = Math.round((BAR_STEPS * (time - activity.startedAt)) / (this.#endsAt - activity.startedAt));
    if (done !== this.#done) this.#fill.style.scale = `${done / BAR_STEPS} 1`;
    this.#done = done;
    setText(this.#left, spanText(Math.max(1, this.#voice.clock.secondsUntil(this.#endsAt))));
  }

  #replace(queue: Caption[]): void {
    this.#queue = queue;
    this.#shownMs = 0;
    this.#captions.replaceChildren(...queue.slice(0, 1).map(({ element }) => element));
  }
}

function caption(element: HTMLElement, isAnswer: boolean): Caption {
  return { element, isAnswer, mostMs: SHORTEST_MS + MS_A_LETTER * (element.firstChild?.textContent?.length ?? 0) };
}
