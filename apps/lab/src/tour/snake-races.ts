import { advance, createGame, createReplay, type Direction, type Options, type State } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const SEED = 7;
const RECORDS = { version: 3, data: [{ rules: 1, mode: "journey", difficulty: "hard", score: 6400, stage: 20 }] };

/** The autopilot's run for some steps, after which it goes straight on until it crashes. */
function linkOf(options: Options, steps: number, name: string): string {
  const state = createGame(options);
  const autopilot = createAutopilot();
  const turns: (Direction | undefined)[] = [];
  while (state.status === "playing") {
    turns.push(state.steps < steps ? autopilot(state) : undefined);
    advance(state, { turn: turns.at(-1) });
  }
  const replay = createReplay(options, turns);
  return `#challenge=2&name=${name}&steps=${replay.steps}&turns=${replay.turns}&mode=${state.mode}&difficulty=normal&seed=${SEED}&stage=1&rules=1`;
}

/** Presses the keys that `choose` asks for, a step at a time. */
async function steer(player: Player<State>, steps: number, choose: (state: State) => Direction): Promise<void> {
  let state = await player.state();
  for (const end = state.steps + steps; state.status === "playing" && state.steps < end; ) {
    const from = state.steps;
    await player.press(KEYS[choose(state)]);
    for (; state.steps === from; state = await player.state()) await player.wait(67);
  }
}

export const SNAKE_RACES: Route<State> = {
  path: "snake/",
  visit: {
    ready: "#app[data-show]",
    context: { locale: "pt-BR" },
    script: `if (origin !== "null") localStorage["fliperama.snake.records"] ??= '${JSON.stringify(RECORDS)}'`,
  },
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const click = (name: string): Promise<void> => player.page.getByRole("button", { name }).first().click();
    const shootOnce = async (selector: string, name: string): Promise<void> => {
      await player.page.waitForSelector(selector);
      await player.wait(70);
      await shoot(name);
    };
    const crash = async (): Promise<void> => {
      while ((await player.state()).status === "playing") await player.press("ArrowLeft", 1000);
      await player.wait(1100);
    };

    await player.visit(linkOf({ mode: "journey", seed: SEED }, 200, "Maria Clara"));
    await player.setRefreshRate(15);
    await shootOnce(".invitation", "race-start");
    await steer(player, 8, ({ steps }) => (["up", "left", "down", "right"] as const)[steps % 4] ?? "up");
    await shoot("race");
    await steer(player, 45, createAutopilot());
    await shoot("race-second-stage");
    await crash();
    await shoot("race-result");
    await click("revanche");
    await player.page.getByRole("textbox").fill("João");
    await player.press("Enter");
    await shootOnce(".sharing", "rematch");
    for (const name of ["Voltar", "Menu", "Desafio do dia"]) await click(name);
    await shootOnce(".invitation", "daily");
    await steer(player, 30, createAutopilot());
    await crash();
    await shoot("daily-result");
    await click("Enviar resultado");
    await shootOnce(".sharing", "daily-sharing");
    for (const name of ["Voltar", "Menu"]) await click(name);
    await shootOnce(".badge", "streak");
    for (const name of ["Mais", "Corridas"]) await click(name);
    await shootOnce(".races", "races");
    for (const name of ["Voltar", "Treino"]) await click(name);
    await shootOnce(".practice", "practice");
    for (const name of ["Voltar", "Clássico mini"]) await click(name);
    await steer(player, 30, createAutopilot());
    await shoot("small-board");
  },
};
