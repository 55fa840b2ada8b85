// Builds the home page, and puts each game's own built site in a folder beneath it.
import { cp, readFile, writeFile } from "node:fs/promises";
import { withRanking } from "@core/ranking-protocol/page";
import { withRooms, withWayIn } from "@core/room-protocol/page";
import { makeInstallable } from "@core/tooling/build/installable";
import { writeHomeWorker, writeOfflineWorker } from "@core/tooling/build/offline";
import { buildPage } from "@core/tooling/build/page";

const GAMES = ["fractions", "snake", "pet"];
/** Tells a game that it has a home page to lead back to. */
const HOME = '<meta name="home" content="../">';

const ranking = process.env.RANKING_URL?.trim();
if (ranking && !/^(https?:\/)?\/[^\s"?#]+$/i.test(ranking))
  throw new Error(`RANKING_URL must be like https://ranking.example.org/api/ or /api/, not "${ranking}".`);

await buildPage(["src/home.ts", "src/home.css"]);
if (ranking) await writeFile("dist/index.html", withWayIn(await readFile("dist/index.html", "utf8")));
await makeInstallable("dist");
await writeHomeWorker("dist", GAMES);
for (const game of GAMES) {
  const [folder, file] = [`dist/${game}`, `dist/${game}/index.html`];
  await cp(`node_modules/@core/${game}-client/dist`, folder, { recursive: true });
  const page = (await readFile(file, "utf8")).replace("</head>", `${HOME}</head>`);
  await writeFile(file, ranking ? withRooms(withRanking(page, ranking), ranking) : page);
  await writeOfflineWorker(folder);
}
// Last, because `npm run dev` takes these as the sign that a build is done.
for (const name of ["islands", ...GAMES]) await cp(`../../docs/pictures/${name}.jpg`, `dist/pictures/${name}.jpg`);
