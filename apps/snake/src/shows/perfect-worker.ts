// Built as a file of its own, so that the perfect player is not in the first load, and holds up no frame.
import { advance, createGame } from "@core/snake";
import { createPerfectPlayer } from "@core/snake/bots";
import type { Turn } from "../turn-queue.ts";

addEventListener("message", ({ data: options }) => {
  const state = createGame(options);
  const player = createPerfectPlayer();
  const turns: Turn[] = [];
  while (state.status === "playing") {
    turns.push(player(state));
    advance(state, { turn: turns.at(-1) });
  }
  postMessage(turns);
});
