import { Dice, seedRandom } from "@core/kit";
import { DAY, MINUTE } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { PURPOSES } from "../state/streams.ts";
import { WEATHERS, type Weather } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";

/** Weather that is given holds for one spell, and the seed then takes over again. */
export function giveWeather(state: State, book: Rulebook, weather: Weather | "seeded"): void {
  state.due.weather = weather === "seeded" ? null : state.time + spellSeconds(book);
  if (weather !== "seeded") setWeather(state, weather);
}

/** The first day is always fine. After it the seed and the clock alone decide, whatever the player does. */
export function turnWeather(state: State, book: Rulebook): void {
  if (state.due.weather !== null && state.time < state.due.weather) return;
  const spell = Math.floor(state.time / spellSeconds(book));
  state.due.weather = state.day === 1 ? DAY : (spell + 1) * spellSeconds(book);
  setWeather(state, state.day === 1 ? "clear" : drawWeather(state, book, spell));
}

function drawWeather(state: State, book: Rulebook, spell: number): Weather {
  const { weather } = book.tables;
  const total = WEATHERS.reduce((sum, name) => sum + weather[name].weight, 0);
  let ticket = new Dice(seedRandom(state.seed, PURPOSES.weather, spell)).between(1, total);
  for (const name of WEATHERS) {
    ticket -= weather[name].weight;
    if (ticket <= 0) return name;
  }
  return "clear";
}

function setWeather(state: State, weather: Weather): void {
  if (weather === state.weather) return;
  state.weather = weather;
  emit(state, { type: "weather-changed", weather });
}

function spellSeconds(book: Rulebook): number {
  return book.tables.life.weatherMinutes * MINUTE;
}
