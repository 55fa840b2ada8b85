// How the tour and the benchmark put a rabbit of their choosing in the page.
import { type Attribute, parseState, type State } from "@core/pet";
import type { Player, Visit } from "@core/tooling/browser/player";

export const PET_VISIT: Visit = { ready: "#app[data-card]", context: { locale: "pt-BR" } };

/** Saves him as another tab would, and opens the page again. */
export async function keep(player: Player, state: State, clock: object = { pace: "story" }): Promise<void> {
  const stored = {
    "fliperama.pet.settings": { noticeSeen: true, sound: true, language: "pt", realWeather: false },
    "fliperama.pet.life": { owner: "the lab", pet: { state: { ...state, events: [] }, clock } },
  };
  await player.page.evaluate((values) => {
    for (const [key, data] of Object.entries(values)) localStorage.setItem(key, JSON.stringify({ version: 1, data }));
  }, stored);
  await player.visit("");
}

export function edited(state: State, levels: Partial<Record<Attribute, number>>): State {
  return parseState({ ...state, attributes: { ...state.attributes, ...levels } });
}

/** Clicks buttons by the start of their names. */
export async function click({ page }: Player, ...names: string[]): Promise<void> {
  for (const name of names)
    await page
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .last()
      .click();
}
