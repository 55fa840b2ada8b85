// What the screens around a level call the islands and their levels.
import { type IslandId, LEVELS, parseLevel } from "@core/fractions/adventure";

export const ISLAND_WORDS: Readonly<Record<IslandId, { readonly name: string; readonly topic: string }>> = {
  beach: { name: "Praia", topic: "A reta numérica" },
  orchard: { name: "Pomar", topic: "Partes iguais" },
  canyon: { name: "Cânion", topic: "Somar e subtrair" },
  clouds: { name: "Nuvens", topic: "Comparar e ordenar" },
  waterworks: { name: "Eclusas", topic: "Decimais e porcentagens" },
  springs: { name: "Molas", topic: "Multiplicar e dividir" },
  castle: { name: "Castelo", topic: "Tudo junto" },
};

export interface Level {
  readonly id: string;
  readonly name: string;
  readonly island: IslandId;
  /** Its place on its island, from 0. */
  readonly index: number;
}

export const CATALOGUE: readonly Level[] = LEVELS.map(parseLevel).map(({ id, name, island }, place, all) => ({
  id,
  name,
  island,
  index: place - all.findIndex((other) => other.island === island),
}));

/** "Praia 2". */
export function placeOf({ island, index }: Level): string {
  return island === "castle" ? ISLAND_WORDS[island].name : `${ISLAND_WORDS[island].name} ${index + 1}`;
}
