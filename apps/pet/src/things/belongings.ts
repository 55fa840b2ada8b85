import type { Input, State } from "@core/pet";
import { byId, html } from "@core/shell/dom";
import { hideNotice, showNotice } from "@core/shell/notice";
import { button } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import type { Point } from "../scene/room.ts";
import { currentStage } from "../scene/stage.ts";
import type { Voice } from "../words/voice.ts";
import { SHOP_SIGN } from "./art/shop-sign.ts";
import type { Browsing, Counter } from "./counter.ts";
import { Furnishing } from "./furnishing.ts";
import { puttingToUse } from "./gifts.ts";
import type * as Shopping from "./shopping.ts";
import { thingOf } from "./thing.ts";

/** The one card that may be open over the game. */
interface Cards {
  isOpen(): boolean;
  open(draw: () => HTMLElement): void;
  redraw(): void;
  close(): void;
}

/** The rabbit on screen, and the page around him. */
export interface Home {
  readonly voice: Voice;
  readonly cards: Cards;
  state(): State;
  give(input: Input): void;
  announce(message: string): void;
  say(text: string): void;
}

/** His things on screen: the furniture in the room, the gifts that he brings home, and the way to the shop. */
export class Belongings {
  readonly furniture: Furnishing = new Furnishing();
  readonly #browsing: Browsing = { shelf: "hat", picked: {} };
  #home?: Home;
  #sign?: HTMLElement;
  /** The cards that were last drawn. Each is open for as long as it is in the page. */
  #shop?: HTMLElement;
  #arranging?: Shopping.Arranging;
  #gifts: string[] = [];
  /** What shows off the latest gift, once the card that told of it has been closed. */
  #showOff?: () => void;

  /** Call it once the rest of what lies over the room has been set up. */
  open(home: Home): void {
    this.#home = home;
    this.#gifts = [];
    this.#showOff = undefined;
    this.#sign = button(
      "to-shop",
      () => this.#openShop(),
      icon(SHOP_SIGN),
      html("b", "", home.voice.labels.shop.title),
    );
    // Captions and panels lie over it.
    byId("middle").querySelector(".stack")?.before(this.#sign);
  }

  show({ story, status }: State): void {
    if (this.#sign) this.#sign.hidden = !story || status !== "playing";
  }

  /** A tap on a piece of furniture picks it up. */
  tap(point: Point): void {
    const id = this.furniture.pieceAt(point);
    if (id) void this.#visit((_, counter) => counter.arrange(id));
  }

  tell(state: State): void {
    const { events } = state;
    // In real time he may be paid, or fall asleep, while the shop is open.
    if (events.length > 0 && this.#shop?.isConnected) this.#home?.cards.redraw();
    this.receive(state);
  }

  /** Takes in what callers gave him in his last step, which may have been a whole absence. */
  receive({ events }: State): void {
    if (events.some(({ type }) => type === "dilemma-answered" || type === "dilemma-lapsed"))
      for (const event of events) if (event.type === "gained") this.#gifts.push(event.thing);
  }

  /** Call it after every frame has been painted. */
  pass(): void {
    this.furniture.isBeingArranged = this.#arranging?.element.isConnected === true;
    if (this.furniture.isBeingArranged) this.#arranging?.follow();
    else this.furniture.drag();
    const gift = this.#gifts.shift();
    if (gift && this.#home) this.#unwrap(gift, this.#home);
    if (this.#home?.cards.isOpen()) return;
    this.#showOff?.();
    this.#showOff = undefined;
  }

  #openShop(): void {
    void this.#visit(({ shop }, counter, { cards }) =>
      cards.open(() => {
        this.#shop = shop(counter, this.#browsing);
        return this.#shop;
      }),
    );
  }

  #unwrap(id: string, { state, give, say, voice }: Home): void {
    const thing = thingOf(state(), id);
    if (!thing || state().status !== "playing") return;
    this.#browsing.shelf = thing.kind;
    this.#browsing.picked[thing.kind] = id;
    const input = puttingToUse(state(), id, currentStage());
    if (input) give(input);
    this.#showOff = (): void => {
      if (!input) say(voice.labels.shop.kept(voice.story()?.things[id]?.title ?? id));
      else if (input.place) this.furniture.tryOut(id);
    };
  }

  async #visit(show: (shopping: typeof Shopping, counter: Counter, home: Home) => void): Promise<void> {
    const home = this.#home;
    if (!home) return;
    const { voice, cards, state, give, announce } = home;
    const language = voice.labels.code === "pt" ? import("./words/pt.ts") : import("./words/en.ts");
    const fetched = await Promise.all([import("./shopping.ts"), language, voice.loadStory()]).catch(() => undefined);
    if (!fetched) return showNotice(voice.labels.shop.failed);
    hideNotice(voice.labels.shop.failed);
    const [shopping, { LABELS: labels }, story] = fetched;
    // Another rabbit, or another card, may have come while it was on its way.
    if (!story || home !== this.#home || cards.isOpen() || state().status !== "playing") return;
    const counter: Counter = {
      words: voice.words,
      things: story.things,
      labels,
      state,
      announce,
      close: cards.close,
      give: (input): void => {
        const thing = input.place?.at && input.place.thing;
        if (thing && !state().story?.placed[thing]) this.furniture.tryOut(thing);
        give(input);
        if (this.#shop?.isConnected) cards.redraw();
      },
      arrange: (id): void => {
        const arranging = new shopping.Arranging(counter, this.furniture, id);
        this.#arranging = arranging;
        this.furniture.isBeingArranged = true;
        cards.open(() => arranging.element);
      },
    };
    show(shopping, counter, home);
  }
}
