import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createGame, solveLevel } from "@core/fractions/adventure";
import { DEVICE_NAMES, type Device } from "@core/tooling/browser/devices";
import type { Player } from "@core/tooling/browser/player";
import { type Command, Option } from "commander";
import { type Shot, saveContactSheet } from "../contact-sheet.ts";
import { seedOption } from "../flags.ts";
import { progress, type Reporting, report, reportingCommand } from "../report.ts";
import { withSite } from "../site.ts";
import { optionsFor } from "./children.ts";
import { galleryVisit, playInputs, showState } from "./gallery.ts";
import { levelsNamed } from "./level-names.ts";
import { momentsOf, VIEWS } from "./moments.ts";

interface Flags extends Reporting {
  readonly device: Device;
  readonly view: (typeof VIEWS)[number];
  readonly only?: string;
  readonly seed: number;
  readonly play?: boolean;
  readonly out: string;
}

const SHOTS_PER_SHEET = 12;

export function levelsCommand(): Command {
  return reportingCommand("levels", "photograph the adventure's levels, or play them by real keys and touches")
    .argument("[levels...]", "ids of levels or islands; all by default")
    .addOption(new Option("--device <name>", "the screen").choices(DEVICE_NAMES).default("desktop"))
    .addOption(
      new Option("--view <name>", "each challenge as it is asked, its attempts, or the runs")
        .choices(VIEWS)
        .default("asked"),
    )
    .option("--only <text>", "only the pictures whose names have this text")
    .addOption(seedOption("the numbers; its remainder by 3 is the difficulty"))
    .option("--play", "take no pictures, and finish each level by keys on a desktop, or by touches elsewhere")
    .option("--out <folder>", "where the pictures go", "out/levels")
    .action((names: string[], flags: Flags) => (flags.play ? play : photograph)(levelsNamed(names), flags));
}

async function photograph(levels: readonly string[], flags: Flags): Promise<void> {
  const { device, view, only = "", seed } = flags;
  const folder = resolve(flags.out);
  mkdirSync(folder, { recursive: true });
  const moments = levels
    .flatMap((level) => momentsOf(level, seed))
    .filter((moment) => moment.view === view && moment.name.includes(only));
  const visit = await galleryVisit(device);
  const sheets = await withSite((visitor) =>
    visitor("fractions/", visit, async (player: Player) => {
      const shots: Shot[] = [];
      for (const { name, state } of moments) {
        progress(name);
        await showState(player, state);
        // The duck pops into view in the page's first moments.
        if (shots.length === 0) await player.wait(400).then(() => showState(player, state));
        await player.wait(34);
        const png = await player.page.screenshot({ animations: "disabled" });
        writeFileSync(join(folder, `${name.replace(/\W+/g, "-")}-${device}.png`), png);
        shots.push({ name, png });
      }
      const page = await player.page.context().browser()?.newPage();
      const paths: string[] = [];
      for (let first = 0; page && first < shots.length; first += SHOTS_PER_SHEET) {
        const path = join(folder, `sheet-${view}-${device}-${paths.length + 1}.png`);
        await saveContactSheet(
          page,
          shots.slice(first, first + SHOTS_PER_SHEET),
          device === "phone-portrait" || device === "tablet",
          path,
        );
        paths.push(path);
      }
      return paths;
    }),
  );
  report(flags, { sheets }, sheets);
}

async function play(levels: readonly string[], flags: Flags): Promise<void> {
  const visit = await galleryVisit(flags.device);
  const results = await withSite(async (visitor) => {
    const played = [];
    for (const level of levels) {
      progress(level);
      const options = optionsFor(level, flags.seed);
      const { status, stars } = await visitor("fractions/", visit, async (player: Player) => {
        await showState(player, createGame(options));
        return playInputs(player, solveLevel(options), flags.device !== "desktop");
      });
      played.push({ level, status, stars });
    }
    return played;
  });
  report(
    flags,
    results,
    results.map(({ level, status, stars }) => `${level}: ${status}, stars: ${stars}`),
  );
  if (results.some(({ status, stars }) => status !== "won" || stars < 3)) process.exitCode = 1;
}
