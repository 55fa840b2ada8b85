import { availability } from "@core/pet";
import { html } from "@core/shell/dom";
import { button, choice, dialog, named } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { coin } from "../art/money.ts";
import { currentStage } from "../scene/stage.ts";
import { reais } from "../words/figures.ts";
import type { Browsing, Counter } from "./counter.ts";
import { puttingToUse } from "./gifts.ts";
import { about, label, pictureOf, titleOf } from "./label.ts";
import { isRoomFull, SHELVES, type Ware, waresOn } from "./wares.ts";

/** As in shop.css. */
const [ROWS, COLUMNS] = [3, 5];
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/** The shop's card. It is drawn again after every choice and every change to what he has. */
export function shop(counter: Counter, browsing: Browsing): HTMLElement {
  const { labels } = counter;
  const state = counter.state();
  const money = state.story?.money ?? 0;
  const wares = waresOn(state, browsing.shelf);
  const picked = wares.find(({ id }) => id === browsing.picked[browsing.shelf]) ?? wares[0];
  const tiles = wares.map((ware) =>
    tile(counter, ware, ware === picked, () => {
      browsing.picked[ware.shelf] = ware.id;
      counter.announce(
        about(counter, ware)
          .map(({ textContent }) => textContent)
          .join(" "),
      );
    }),
  );
  return dialog(
    "shop",
    labels.title,
    html(
      "p",
      money < 0 ? "wealth debt" : "wealth",
      icon(coin),
      money < 0 ? labels.owes(reais(-money)) : labels.has(reais(money)),
    ),
    choice(
      labels.shelves.name,
      SHELVES.map((shelf) => [shelf, labels.shelves[shelf]] as const),
      browsing.shelf,
      (shelf) => {
        browsing.shelf = shelf;
      },
    ),
    shelfOf(tiles),
    ...(picked ? [label(counter, picked)] : []),
    html("div", "row till", button("plain", counter.close, labels.back), ...(picked ? offers(counter, picked) : [])),
  );
}

/** Tab stops only at the ware that is picked, and the arrow keys pick another. */
function shelfOf(tiles: readonly HTMLElement[]): HTMLElement {
  const shelf = html("div", tiles.length > ROWS * COLUMNS ? "wares long" : "wares", ...tiles);
  const picked = tiles.findIndex(({ tabIndex }) => tabIndex === 0);
  shelf.addEventListener("keydown", (event) => {
    const stride = ARROWS[event.key];
    if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    tiles[picked + stride]?.focus();
    tiles[picked + stride]?.click();
  });
  // A shelf that a mod has made long would otherwise go back to its top whenever it is drawn.
  queueMicrotask(() => tiles[picked]?.scrollIntoView({ block: "nearest" }));
  return shelf;
}

function tile(counter: Counter, ware: Ware, isPicked: boolean, pick: () => void): HTMLElement {
  const { labels } = counter;
  const tag =
    ware.isInUse && ware.shelf !== "food" ? labels.inUse[ware.shelf] : ware.isHis ? labels.his : reais(ware.price);
  const title = titleOf(counter, ware);
  const look = ware.isInUse ? "in-use" : ware.isHis ? "his" : ware.missing > 0 ? "dear" : "";
  const element = named(button(`ware ${look}`, pick, pictureOf(ware), html("small", "", tag)), `${title}, ${tag}`);
  element.title = title;
  element.tabIndex = isPicked ? 0 : -1;
  element.setAttribute("aria-pressed", String(isPicked));
  return element;
}

function offers(counter: Counter, ware: Ware): HTMLElement[] {
  const { labels, give, state } = counter;
  const { id, shelf, price, missing, isHis, isInUse } = ware;
  const putOut = (): void => {
    const input = puttingToUse(state(), id, currentStage());
    if (!input) return;
    give(input);
    counter.arrange(id);
  };
  const eat = (): void => {
    counter.close();
    give({ action: id });
  };
  const buy = (): void => {
    give(shelf === "hat" ? { buy: id, wear: id } : { buy: id });
    if (!state().story?.things.includes(id)) return;
    counter.announce(labels.bought(titleOf(counter, ware)));
    if (shelf === "furniture") putOut();
  };
  if (missing > 0) return [offer(labels.short(reais(missing)), false)];
  if (shelf === "food") return [offer(labels.eat(reais(price)), availability(state(), id).allowed && eat)];
  if (!isHis) return [offer(labels.buy(reais(price)), buy)];
  if (shelf === "hat")
    return [offer(isInUse ? labels.takeOff : labels.wear, () => give({ wear: isInUse ? null : id }))];
  if (!isInUse) return [offer(labels.putOut, !isRoomFull(state()) && putOut)];
  return [
    button("plain", () => give({ place: { thing: id, at: null } }), labels.putAway),
    offer(labels.move, () => counter.arrange(id)),
  ];
}

function offer(text: string, take: (() => void) | false): HTMLElement {
  const element = button(take ? "plain main" : "plain locked", take || undefined, text);
  // It keeps the focus, which a disabled button would lose.
  element.setAttribute("aria-disabled", String(!take));
  return element;
}
