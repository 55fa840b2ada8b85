// Builds the home page, and puts each game's own built site in a folder beneath it.
import { cp } from "node:fs/promises";
import { buildPage } from "@core/tooling/build/page";

const GAMES = ["fractions", "snake", "pet"];

await buildPage(["src/home.css"]);
for (const game of GAMES) {
  await cp(`node_modules/@core/${game}-client/dist`, `dist/${game}`, { recursive: true });
  await cp(`../../docs/pictures/${game}.jpg`, `dist/pictures/${game}.jpg`);
}
