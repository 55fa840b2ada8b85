// Builds the game client in the current folder into a site of its own. Given a file name, it also builds it as that one file.
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { makeInstallable } from "./installable.ts";
import { LICENCES_FILE, licencesOf } from "./licences.ts";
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

const sources = await buildPage(
  ENTRY_POINTS,
  values["whole-first-load"] ? [wholeFirstLoad(MAIN, values["main-awaits"])] : [],
);
if (values.apart) sources.push(...(await buildApart(values.apart)));
await makeInstallable("dist");
sources.push(...(await writeOfflineWorker("dist")));
await writeFile(`dist/${LICENCES_FILE}`, await licencesOf(sources));
if (oneFile) await buildOneFile(ENTRY_POINTS, oneFile);
