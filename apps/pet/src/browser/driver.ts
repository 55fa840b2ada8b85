// Shorthand for the tests beside this file.
import { createGame, parseState, type State } from "@core/pet";
import { storyAbout } from "@core/pet/story/en";
import { wordsAbout } from "@core/pet/text/en";
import type { Player, Visit } from "@core/tooling/browser/player";
import { testSite } from "@core/tooling/browser/test-site";

export type Carer = Player<State>;

export const LIFE_KEY = "fliperama.pet.life";
const NOON = "2027-03-01T12:00:00-03:00";

/** Every rabbit gets the same seed, on a small screen in São Paulo that draws few frames. */
export function petSite(): (visit?: Visit) => Promise<Carer> {
  const open = testSite<State>(new URL("../../dist", import.meta.url));
  return async (visit = {}) => {
    const player = await open({
      seed: 7,
      ...visit,
      ready: "#app[data-card]",
      context: { viewport: { width: 360, height: 600 }, timezoneId: "America/Sao_Paulo", ...visit.context },
    });
    await player.setDate(NOON);
    await player.setRefreshRate(15);
    return player;
  };
}

/** Clicks buttons by the start of their names. A sub-button comes after a menu of the same name. */
export async function click({ page }: Pick<Player, "page">, ...names: string[]): Promise<void> {
  for (const name of names)
    await page
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .last()
      .click();
}

export async function adopt(player: Carer, pace = "Story"): Promise<Carer> {
  await click(player, "I'm an adult", pace, "Adopt");
  await player.page.waitForSelector(".menu");
  return player;
}

/** Lets game time pass until something is true of him. */
export async function until(player: Carer, holds: (state: State) => boolean, strideMs = 500): Promise<State> {
  for (let stride = 0; stride < 1000; stride++) {
    const state = await player.state();
    if (holds(state)) return state;
    await player.wait(strideMs);
  }
  throw new Error(`It never came about that ${holds}`);
}

/** The same at 16×, to which it goes back whenever a caller or an emergency has slowed time. */
export async function hurryUntil(player: Carer, holds: (state: State) => boolean, strideMs = 1000): Promise<State> {
  for (let stride = 0; stride < 1000; stride++) {
    const state = await player.state();
    if (holds(state)) return state;
    if (!(await textOf(player, ".speed")).includes("16×")) await player.page.click(".speed");
    await player.wait(strideMs);
  }
  throw new Error(`It never came about that ${holds}`);
}

/** Picks an action from a menu, and sees it through. */
export async function have(player: Carer, menu: string, action: string, times = 1): Promise<State> {
  for (let time = 0; time < times; time++) {
    await click(player, menu);
    await player.finishAnimations();
    await click(player, action);
    if (!(await player.state()).activity) throw new Error(`He would not start ${action}`);
    await until(player, ({ activity }) => !activity);
  }
  return player.state();
}

/** All that may be said after an action, with or without the words of his story. */
export function quipsFor(action: string): string[] {
  const { line = "", more = [] } = wordsAbout().actions[action] ?? {};
  return [line, ...more, ...(storyAbout().quips[action] ?? []).map((quip) => quip.line)];
}

export function textOf({ page }: Pick<Player, "page">, selector: string): Promise<string> {
  return page.locator(selector).innerText();
}

export async function reload(player: Carer): Promise<void> {
  await player.visit("");
  await player.setRefreshRate(15);
}

export async function comeBackAt(player: Carer, date: string): Promise<void> {
  await player.setDate(date);
  await reload(player);
  await player.wait(100);
}

/** A newborn made an adult of day 16, with these changes. */
export function grownUp(changes: Partial<State>): State {
  const [baby, later] = [createGame({ seed: 7 }), 15 * 86_400];
  const due = Object.fromEntries(Object.entries(baby.due).map(([timer, at]) => [timer, at && at + later]));
  return parseState({ ...baby, time: baby.time + later, due, day: 16, age: "adult", invitedDay: 16, ...changes });
}

/** A script for a visit, which finds this rabbit at home at story pace. */
export function living(state: State): string {
  const settings = { noticeSeen: true, sound: true, language: "system", realWeather: false };
  const life = { owner: "", pet: { state: { ...state, events: [] }, clock: { pace: "story" } } };
  return Object.entries({ "fliperama.pet.settings": settings, [LIFE_KEY]: life })
    .map(([key, data]) => `localStorage["${key}"] ??= ${JSON.stringify(JSON.stringify({ version: 1, data }))};`)
    .join("");
}

/** Presses Import, and picks a file with this content. */
export async function importFile(
  player: Carer,
  content: string | Buffer,
  whileChoosing?: () => Promise<void>,
): Promise<void> {
  const chooser = player.page.waitForEvent("filechooser");
  await click(player, "Import");
  await whileChoosing?.();
  await (await chooser).setFiles({ name: "pingo.json", mimeType: "application/json", buffer: Buffer.from(content) });
}
