import type { Outfit } from "@core/fractions/adventure";

interface Plumage {
  readonly name: string;
  /** Several colours blend from the head down. */
  readonly body: readonly string[];
  /** The belly, the gleam on the head, the wing and the outline. */
  readonly trim: readonly [string, string, string, string];
}

/** Green's are the colours in the sprite sheet, which the others replace. */
export const PLUMAGES: Readonly<Record<Outfit["colour"], Plumage>> = {
  green: { name: "Verde", body: ["#4fcb5a"], trim: ["#d9f7b8", "#a5ec9b", "#35a94b", "#1d6238"] },
  yellow: { name: "Amarelo", body: ["#ffdf45"], trim: ["#fff8cf", "#fff5b0", "#f2b824", "#8a5f0c"] },
  blue: { name: "Azul", body: ["#4fa8f5"], trim: ["#d9f0ff", "#b0dcff", "#2f7fd6", "#17407f"] },
  pink: { name: "Rosa", body: ["#ff8fbd"], trim: ["#ffe6f0", "#ffd0e3", "#ee619c", "#8f2455"] },
  red: { name: "Vermelho", body: ["#f5594e"], trim: ["#ffe0c4", "#ffab9c", "#cf3838", "#751a22"] },
  purple: { name: "Roxo", body: ["#a67bf0"], trim: ["#eee0ff", "#d8c2ff", "#8253d6", "#432585"] },
  white: { name: "Branco", body: ["#fbfcff"], trim: ["#e3ebfa", "#ffffff", "#cfdaf0", "#4a5c8a"] },
  night: { name: "Noite", body: ["#5a55c9", "#232a63"], trim: ["#aab8ff", "#fff3a8", "#7f6ff0", "#0e1235"] },
  rainbow: {
    name: "Arco-íris",
    body: ["#ff6470", "#ffb454", "#ffe66b", "#6fdc7f", "#55b4ff", "#a67bf0"],
    trim: ["#ffffffaa", "#ffffff", "#ffffff", "#432585"],
  },
  gold: {
    name: "Ouro",
    body: ["#fff3a8", "#f5b81c", "#ffe680", "#c9830c"],
    trim: ["#fff8d6", "#ffffff", "#e09c12", "#6b4410"],
  },
};
