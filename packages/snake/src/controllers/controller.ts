import type { Direction } from "../grid/grid.ts";
import type { Game, World } from "../model/game.ts";
import type { Snake } from "../model/snake.ts";

/**
 * Chooses a snake's turn, as a person would, or gives undefined if it is boxed in. It changes nothing but the game's
 * luck. Its turns are not in a replay, so a controller that a released version of the rules names must never change.
 */
export type Controller<State extends World = World> = (game: Game<State>, snake: Snake) => Direction | undefined;
