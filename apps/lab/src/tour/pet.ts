import { advance, cloneState, createGame, type State, type Weather } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { CARERS } from "../pet/carers.ts";
import { DAY, HOUR, Home } from "../pet/home.ts";
import { click, edited, keep, PET_VISIT } from "../pet/page.ts";
import type { Route } from "./route.ts";

type Shoot = (name: string) => Promise<void>;

export const PET_SCREENS: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  async walk(player: Player<State>, shoot: Shoot): Promise<void> {
    const after = async (name: string, ms: number, ...buttons: string[]): Promise<void> => {
      await click(player, ...buttons);
      await player.wait(ms);
      await shoot(name);
    };
    await player.setRefreshRate(20);
    await after("notice", 100);
    await after("adoption", 600, "Sou adulto");
    await after("real-time", 100, "Tempo real");
    await after("arrival", 900, "História", "Adotar");
    await after("food", 4000, "Comida");
    await after("eating", 1100, "Sopa de cenoura");
    await after("fed", 2400);
    await after("social", 100, "Social");
    await after("locked", 400, "Obrigações");
    await after("options", 100, "Opções");

    await keep(player, lived(1, 21.99));
    await after("night", 2200);
    await after("invitation", 5000);
    await after("leaving", 600, "Matricular", "Obrigações", "Escola");
    await after("at-school", 2000);
    await after("incident", 3100);
    await after("record", 100, "Ficha");

    await keep(player, lived(9, 15), {
      pace: "real",
      bedtime: 1320,
      babysitter: false,
      seenAt: Date.now() - 26 * HOUR * 1000,
      carryMs: 0,
      setBackMs: 0,
    });
    await after("absence", 100);
    await after("real-time-options", 100, "Eita", "Opções");
    await after("babysitter", 100, "Chamar a babá");
    await keep(player, lived(31, 0));
    await player.page.waitForSelector(".obituary");
    await after("a-whole-life", 100, "Ficha");
    await after("erasing", 100, "Adotar outro", "Adotar");
  },
};

export const PET_LIFE: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  cover: "dilemma",
  homeCrop: { x: 102, y: 270, width: 672, height: 378 },
  async walk(player: Player<State>, shoot: Shoot): Promise<void> {
    const show = async (name: string, state: State, ms: number, ...buttons: string[]): Promise<void> => {
      await keep(player, state);
      await click(player, ...buttons);
      await player.wait(ms);
      await shoot(name);
    };
    const drinks = (state: State, count: number): State => after(state, ...Array(count).fill("cachaca"));
    await keep(player, after(createGame({ seed: 7 }), "carrot-soup", HOUR));
    await click(player, "Atender");
    await player.page.locator(".comic").waitFor();
    await player.wait(1100);
    await shoot("dilemma");
    await show("rain", under("rain", 5), 700);
    await show("storm", edited(under("storm", 10), { mood: -10 }), 300);
    await show("snow", under("snow", 26), 1100, "Diversão", "TV");
    await show("fog", under("fog", 3), 1100, "Higiene", "Banho");
    await show("heat", drinks(after(under("heat", 17), "milk", 1000), 2), 1100);
    await show("party", lived(17, 20.5), 1300, "Social", "Festa");
    await show("coma", drinks(lived(17, 15), 4), 1000, "Saúde");
    await show("hangover", after(drinks(lived(10, 15), 3), 20 * HOUR, "decline-school"), 1000);
    const filthy = after(createGame(), ...Array(5).fill("bacon-soup"), 23 * HOUR, "decline-school");
    await show("filthy", filthy, 1000);
    await show("sweeping", filthy, 3000, "Higiene", "Varrer");
    await show("slipper", edited(filthy, { health: -19 }), 1900, "Disciplina", "Chinelada");
    await player.wait(2900);
    await shoot("dead");
    await player.wait(3000);
    await player.page.waitForSelector(".obituary");
    await player.page.waitForLoadState("networkidle");
    await shoot("a-short-life");
  },
};

/** A sensible carer's rabbit, a little after the last visit before this hour of this day, and home from work. */
function lived(day: number, hour: number, seed = 7): State {
  const home = new Home(seed);
  const time = Math.round((day - 1) * DAY + hour * HOUR);
  CARERS.sensible(home, time - 2 * HOUR > DAY ? time - 2 * HOUR : 0);
  home.waitUntil(Math.max(time, home.state.activity?.endsAt ?? 0));
  return home.state;
}

/** A page drops weather that was given, so this is the afternoon of a life whose own weather it is. */
function under(weather: Weather, day: number): State {
  for (let seed = 0; ; seed++) {
    const state = lived(day, 15, seed);
    if (state.weather === weather) return state;
  }
}

/** Each step is some seconds, or a short action. */
function after(start: State, ...steps: (string | number)[]): State {
  const state = cloneState(start);
  for (const next of steps) advance(state, typeof next === "number" ? { seconds: next } : { action: next, seconds: 5 });
  return state;
}
