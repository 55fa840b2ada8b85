import { OUTFITS, type Outfit, type Standing } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { counted } from "../../counted.ts";
import { star } from "../drawings/icons.ts";
import { PLUMAGES } from "../outfits/colours.ts";
import { duckIn } from "../outfits/dress.ts";
import { HATS } from "../outfits/hats.ts";
import { popup, type Screen } from "./screens.ts";

export interface Garment {
  readonly name: string;
  /** In stars, which are never spent. */
  readonly price: number;
  readonly change: Partial<Outfit>;
}

export function garmentsOf(kind: keyof Outfit): Garment[] {
  const names: Readonly<Record<string, { readonly name: string }>> = kind === "hat" ? HATS : PLUMAGES;
  return Object.entries(OUTFITS[kind]).map(([id, price]) => ({
    name: names[id]?.name ?? id,
    price,
    change: { [kind]: id },
  }));
}

/** What her next stars will bring, or nothing once she has it all. */
export function nextGarment(stars: number): string {
  const [next] = [...garmentsOf("hat"), ...garmentsOf("colour")]
    .filter(({ price }) => price > stars)
    .sort((a, b) => a.price - b.price);
  return next ? `Mais ${counted(next.price - stars, "estrela")}: ${next.change.hat ? "" : "cor "}${next.name}.` : "";
}

export function wardrobeScreen(
  { stars, outfit: first }: Standing,
  wear: (change: Partial<Outfit>) => void,
  close: () => void,
): Screen {
  let outfit = first;
  const mirror = html("div", "mirror");
  const caption = html("p", "", nextGarment(stars));
  caption.setAttribute("role", "status");
  const refreshers: (() => void)[] = [];

  function hanger({ name, price, change }: Garment): HTMLElement {
    const isOwned = stars >= price;
    // Anything may be tried on, so that she knows what she is playing for.
    const choose = (): void => {
      mirror.replaceChildren(duckIn({ ...outfit, ...change }, isOwned ? "cheer" : "stand"));
      caption.textContent = isOwned ? name : `${name}: junte mais ${counted(price - stars, "estrela")}.`;
      if (!isOwned) return;
      outfit = { ...outfit, ...change };
      wear(change);
      for (const refresh of refreshers) refresh();
    };
    const element = named(
      button(isOwned ? "hanger" : "hanger locked", choose),
      isOwned ? name : `${name}, com ${counted(price, "estrela")}`,
    );
    refreshers.push(() => {
      const tried = { ...outfit, ...change };
      element.setAttribute("aria-pressed", String(tried.hat === outfit.hat && tried.colour === outfit.colour));
      element.replaceChildren(duckIn(tried), isOwned ? "" : html("span", "price", star(), String(price)));
    });
    return element;
  }

  const rail = (title: string, kind: keyof Outfit): HTMLElement =>
    named(html("section", "", html("h3", "", title), html("div", "rail", ...garmentsOf(kind).map(hanger))), title);
  const screen = popup(
    "wardrobe",
    "Guarda-roupa",
    html("div", "fitting", mirror, caption),
    html("div", "rails scrolls", rail("Chapéus", "hat"), rail("Cores", "colour")),
    html("div", "popup-buttons", button("go", close, "PRONTO")),
  );
  mirror.append(duckIn(outfit));
  for (const refresh of refreshers) refresh();
  return { ...screen, back: close, confirm: close };
}
