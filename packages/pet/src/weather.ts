import { Dice, seedRandom } from "@core/kit";
import { DAY, MINUTE } from "./clock.ts";
import { emit } from "./event.ts";
import type { State } from "./state.ts";
import { PURPOSES } from "./streams.ts";
import { WEATHERS, type Weather } from "./tables/names.ts";
import { tablesOf } from "./tables/rulebook.ts";

/** Weather that is given holds for one spell, and the seed then takes over again. */
export function giveWeather(state: State, weather: Weather | "seeded"): void {
  state.due.weather = weather === "seeded" ? null : state.time + spellSeconds(state);
  if (weather !== "seeded") setWeather(state, weather);
}

/** The first day is always fine. After it the seed and the clock alone decide, whatever the player does. */
export function turnWeather(state: State): void {
  if (state.due.weather !== null && state.time < state.due.weather) return;
  const spell = Math.floor(state.time / spellSeconds(state));
  state.due.weather = state.day === 1 ? DAY : (spell + 1) * spellSeconds(state);
  setWeather(state, state.day === 1 ? "clear" : drawWeather(state, spell));
}

function drawWeather(state: State, spell: number): Weather {
  const { weather } = tablesOf(state);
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

function spellSeconds(state: State): number {
  return tablesOf(state).life.weatherMinutes * MINUTE;
}
