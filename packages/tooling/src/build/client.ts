// Builds the game client in the current folder into a site of its own.
import { buildPage } from "./page.ts";

await buildPage(["src/main.ts", "src/main.css"]);
