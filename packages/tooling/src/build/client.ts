// Builds the game client in the current folder into a site of its own. Given a file name, it also builds it as that one file.
import { parseArgs } from "node:util";
import { makeInstallable } from "./installable.ts";
import { writeOfflineWorker } from "./offline.ts";
import { buildApart, buildOneFile, buildPage } from "./page.ts";
import { wholeFirstLoad } from "./whole-first-load.ts";

const MAIN = "src/main.ts";
const ENTRY_POINTS = [MAIN, "src/main.css"];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "whole-first-load": { type: "boolean" },
    "main-awaits": { type: "boolean" },
    apart: { type: "string", multiple: true },
  },
});
const [oneFile] = positionals;

await buildPage(ENTRY_POINTS, values["whole-first-load"] ? [wholeFirstLoad(MAIN, values["main-awaits"])] : []);
if (values.apart) await buildApart(values.apart);
await makeInstallable("dist");
await writeOfflineWorker("dist");
if (oneFile) await buildOneFile(ENTRY_POINTS, oneFile);
