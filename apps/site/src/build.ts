// Builds the home page, and puts each game's own built site in a folder beneath it.
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { withRanking } from "@core/ranking-protocol/page";
import { withRooms, withWayIn } from "@core/room-protocol/page";
import { makeInstallable } from "@core/tooling/build/installable";
import { LICENCES_FILE, licencesOf, mergeLicences } from "@core/tooling/build/licences";
import { writeHomeWorker, writeOfflineWorker } from "@core/tooling/build/offline";
import { buildPage } from "@core/tooling/build/page";
import { precompress } from "@core/tooling/build/precompress";
import { GAMES, hiddenGamesOf, withoutGames } from "@core/tooling/games";
import { RETIRED_PAGE, RETIRED_WORKER } from "@core/tooling/retired";

/** Tells a game that it has a home page to lead back to. */
const HOME = '<meta name="home" content="../">';

const ranking = process.env.RANKING_URL?.trim();
if (ranking && !/^(https?:\/)?\/[^\s"?#]+$/i.test(ranking))
  throw new Error(`RANKING_URL must be like https://ranking.example.org/api/ or /api/, not "${ranking}".`);
const hidden = hiddenGamesOf(process.env.GAMES, "GAMES");
const shown = GAMES.filter((game) => !hidden.includes(game));

const sources = await buildPage(["src/home.ts", "src/home.css"]);
const home = withoutGames(await readFile("dist/index.html", "utf8"), hidden);
await writeFile("dist/index.html", ranking ? withWayIn(home) : home);
await makeInstallable("dist");
sources.push(...(await writeHomeWorker("dist", GAMES)));
const licences = [await licencesOf(sources)];
for (const game of shown) {
  const [folder, file] = [`dist/${game}`, `dist/${game}/index.html`];
  await cp(`node_modules/@core/${game}-client/dist`, folder, { recursive: true });
  const page = (await readFile(file, "utf8")).replace("</head>", `${HOME}</head>`);
  await writeFile(file, ranking ? withRooms(withRanking(page, ranking), ranking) : page);
  await writeOfflineWorker(folder);
  licences.push(await readFile(`${folder}/${LICENCES_FILE}`, "utf8"));
}
for (const game of hidden) {
  await mkdir(`dist/${game}`);
  await writeFile(`dist/${game}/index.html`, RETIRED_PAGE);
  await writeFile(`dist/${game}/sw.js`, RETIRED_WORKER);
}
await writeFile(`dist/${LICENCES_FILE}`, mergeLicences(licences));
await precompress("dist");
// Last, because `npm run dev` takes these as the sign that a build is done.
for (const picture of home.match(/(?<=src="pictures\/)[^"]+/g) ?? [])
  await cp(`pictures/${picture}`, `dist/pictures/${picture}`);
