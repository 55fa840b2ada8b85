import { type Outfit, type Standing, type State, scoreOf } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { counted } from "../../counted.ts";
import { CATALOGUE, ISLAND_WORDS } from "../catalogue.ts";
import { duckling, glyph, star } from "../drawings/icons.ts";
import { duckIn } from "../outfits/dress.ts";
import type { Choice } from "./choices.ts";
import { STAR_BEAT } from "./jingles.ts";
import { popup, type Screen } from "./screens.ts";
import { type Garment, garmentsOf, nextGarment } from "./wardrobe.ts";

const TITLES = ["Você chegou!", "Boa!", "Muito bem!", "Perfeito!"];
const NEXT_STAR = ["a primeira estrela", "a segunda estrela", "a terceira estrela"];
/** A child who is still jumping for joy does not skip her stars. */
const DEAF_MS = 700;

interface Result {
  readonly state: State;
  readonly before: Standing;
  readonly after: Standing;
  readonly onward: Choice;
  again(): void;
  toMap(): void;
  wear(change: Partial<Outfit>): void;
}

export function resultScreen({ state, before, after, onward: [label, go], again, toMap, wear }: Result): Screen {
  const { marks, needed } = scoreOf(state);
  const stars = named(
    html("div", "result-stars", ...needed.map((_, i) => popping(i, i < state.stars))),
    counted(state.stars, "estrela"),
  );
  stars.setAttribute("role", "img");
  const right = marks.filter(Boolean).length;
  // Her own score is a fraction too, and is drawn as one.
  const bar = html(
    "div",
    "result-bar",
    ...marks.map((mark) => html("i", mark ? "right" : "", glyph(mark ? "right" : "again"))),
  );
  const goal = needed[state.stars];
  const duck = html("div", "result-duck", duckIn(after.outfit, "cheer"));
  let { outfit } = after;
  const putOn = ({ change }: Garment): void => {
    outfit = { ...outfit, ...change };
    duck.replaceChildren(duckIn(outfit, "cheer"));
    wear(change);
  };
  const gained = [...garmentsOf("hat"), ...garmentsOf("colour")].filter(
    ({ price }) => price > before.stars && price <= after.stars,
  );
  const reached = CATALOGUE.filter(
    ({ id, index }) => index === 0 && after.open.includes(id) && !before.open.includes(id),
  );
  const news = reached
    .filter(({ id }) => id !== state.level)
    .map(({ island }) => html("p", "result-news", `Ilha aberta no mapa: ${ISLAND_WORDS[island].name}!`));
  const screen = popup(
    "result",
    TITLES[state.stars] ?? "",
    html("div", "result-prize", stars, duck),
    html(
      "div",
      "result-words scrolls",
      bar,
      html("p", "", `Você acertou ${right} de ${marks.length} de primeira.`),
      html("p", "aside-note", goal === undefined ? "" : `Acerte ${goal} para ganhar ${NEXT_STAR[state.stars]}.`),
      html(
        "p",
        `result-duckling ${state.foundDuckling ? "found" : ""}`,
        duckling(),
        state.foundDuckling ? "Você achou o patinho!" : "Há um patinho escondido nesta fase.",
      ),
      ...news,
      gained.length > 0
        ? html("div", "gifts", ...gained.map((garment) => gift(garment, outfit, putOn)))
        : html("p", "aside-note", nextGarment(after.stars)),
    ),
    html(
      "div",
      "popup-buttons",
      ...(go === toMap ? [] : [button("quiet", toMap, "Mapa")]),
      button("quiet", again, "De novo"),
      button("go", go, label),
    ),
  );
  const shownAt = performance.now();
  return { ...screen, back: toMap, confirm: () => performance.now() - shownAt > DEAF_MS && go() };
}

function popping(index: number, isEarned: boolean): HTMLElement {
  const place = html("span", "", star(false), ...(isEarned ? [star()] : []));
  place.style.setProperty("--delay", `${STAR_BEAT.first + index * STAR_BEAT.next}s`);
  return place;
}

function gift(garment: Garment, outfit: Outfit, putOn: (garment: Garment) => void): HTMLElement {
  const action = html("small", "", "Novo! Usar");
  const wear = (): void => {
    putOn(garment);
    action.textContent = "Usando";
  };
  return button("gift", wear, duckIn({ ...outfit, ...garment.change }), html("span", "", action, garment.name));
}
