// Builds the home page, and puts each game's own built site in a folder beneath it.
import { cp, readFile, writeFile } from "node:fs/promises";
import { withRanking } from "@core/ranking-protocol/page";
import { makeInstallable } from "@core/tooling/build/installable";
import { writeHomeWorker, writeOfflineWorker } from "@core/tooling/build/offline";
import { buildPage } from "@core/tooling/build/page";

const GAMES = ["fractions", "snake", "pet"];

const SNAKE_PAGE = "dist/snake/index.html";
const ranking = process.env.RANKING_URL?.trim();
if (ranking && !/^(https?:\/)?\/[^\s"?#]+$/i.test(ranking))
  throw new Error(`RANKING_URL must be like https://ranking.example.org/api/ or /api/, not "${ranking}".`);

await buildPage(["src/home.ts", "src/home.css"]);
await makeInstallable("dist");
await writeHomeWorker("dist");
for (const game of GAMES) await cp(`node_modules/@core/${game}-client/dist`, `dist/${game}`, { recursive: true });
if (ranking) {
  await writeFile(SNAKE_PAGE, withRanking(await readFile(SNAKE_PAGE, "utf8"), ranking));
  await writeOfflineWorker("dist/snake");
}
// Last, because `npm run dev` takes these as the sign that a build is done.
for (const game of GAMES) await cp(`../../docs/pictures/${game}.jpg`, `dist/pictures/${game}.jpg`);
