import { FRACTIONS_GAME } from "./fractions.ts";
import { PET_GAME } from "./pet.ts";
import type { Game } from "./scene.ts";
import { SNAKE_GAME } from "./snake.ts";

export const GAMES: readonly Game[] = [FRACTIONS_GAME, SNAKE_GAME, PET_GAME];
