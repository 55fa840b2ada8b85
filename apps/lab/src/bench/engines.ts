// The entry point of the process that `alone.ts` starts.
import { benchFractions } from "./fractions.ts";
import { benchSnake } from "./snake.ts";

console.log(JSON.stringify(process.argv[2] === "snake" ? benchSnake() : benchFractions()));
