// Builds the game client in the current folder into a site of its own. Given a file name, it also builds it as that one file.
import { makeInstallable } from "./installable.ts";
import { writeOfflineWorker } from "./offline.ts";
import { buildOneFile, buildPage } from "./page.ts";

const ENTRY_POINTS = ["src/main.ts", "src/main.css"];
const [oneFile] = process.argv.slice(2);

await buildPage(ENTRY_POINTS);
await makeInstallable("dist");
await writeOfflineWorker("dist");
if (oneFile) await buildOneFile(ENTRY_POINTS, oneFile);
