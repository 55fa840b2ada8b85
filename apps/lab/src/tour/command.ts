import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DEVICE_NAMES, DEVICES, type Device } from "@core/tooling/browser/devices";
import { type Command, Option } from "commander";
import { type Shot, saveContactSheet } from "../contact-sheet.ts";
import { progress, type Reporting, report, reportingCommand } from "../report.ts";
import { type Visitor, withSite } from "../site.ts";
import { CLASSROOM } from "./classroom.ts";
import { FRACTIONS } from "./fractions.ts";
import { ISLANDS } from "./islands.ts";
import { LEVEL } from "./level.ts";
import { LIVE_ROOM } from "./live.ts";
import { PAPER_AND_BOARD } from "./paper-and-board.ts";
import { PET_LIFE, PET_SCREENS } from "./pet.ts";
import { PET_ALBUM } from "./pet-album.ts";
import { PET_MINIGAMES } from "./pet-minigames.ts";
import { PET_PLACES } from "./pet-places.ts";
import { PET_STORY } from "./pet-story.ts";
import { PET_THINGS } from "./pet-things.ts";
import { SNAKE_RANKING } from "./ranking.ts";
import type { Route } from "./route.ts";
import { SNAKE_SCREENS, SNAKE_STAGES } from "./snake.ts";
import { SNAKE_MATCH } from "./snake-match.ts";
import { SNAKE_RACES } from "./snake-races.ts";
import { SNAKE_WORKSHOP } from "./snake-workshop.ts";
import { TEACHER } from "./teacher.ts";

const HOME: Route = { path: "", visit: { ready: "main" }, walk: (_, shoot) => shoot("home") };
const ROUTES: Record<string, Route> = {
  home: HOME,
  fractions: FRACTIONS,
  islands: ISLANDS,
  level: LEVEL,
  classroom: CLASSROOM,
  teacher: TEACHER,
  live: LIVE_ROOM,
  "paper-and-board": PAPER_AND_BOARD,
  snake: SNAKE_SCREENS,
  "snake-stages": SNAKE_STAGES,
  "snake-match": SNAKE_MATCH,
  "snake-ranking": SNAKE_RANKING,
  "snake-races": SNAKE_RACES,
  "snake-workshop": SNAKE_WORKSHOP,
  pet: PET_LIFE,
  "pet-minigames": PET_MINIGAMES,
  "pet-album": PET_ALBUM,
  "pet-places": PET_PLACES,
  "pet-screens": PET_SCREENS,
  "pet-story": PET_STORY,
  "pet-things": PET_THINGS,
};
const COVERS = fileURLToPath(new URL("../../../../docs/pictures", import.meta.url));
const HOME_PICTURES = fileURLToPath(new URL("../../../site/pictures", import.meta.url));

interface Flags extends Reporting {
  readonly page?: string[];
  readonly device?: Device[];
  readonly out: string;
  readonly covers?: boolean;
}

export function tourCommand(): Command {
  return reportingCommand("tour", "photograph every screen at four sizes, and lay them out on contact sheets")
    .addOption(new Option("--page <names...>", "only these pages").choices(Object.keys(ROUTES)))
    .addOption(new Option("--device <names...>", "only these screens").choices(DEVICE_NAMES))
    .option("--out <folder>", "where the pictures go", "out/tour")
    .option("--covers", "also replace the pictures in docs/pictures and apps/site/pictures")
    .action(async (flags: Flags) => {
      const sheets: string[] = [];
      await withSite(async (visitor) => {
        for (const [name, route] of Object.entries(ROUTES).filter(([page]) => flags.page?.includes(page) ?? true)) {
          for (const device of flags.device ?? DEVICE_NAMES) {
            progress(`${name} on ${device}`);
            sheets.push(await photograph(visitor, name, route, device, flags));
          }
        }
      });
      report(flags, { sheets }, sheets);
    });
}

/** Walks one route on one device, and returns the path of its contact sheet. */
async function photograph(visitor: Visitor, page: string, route: Route, device: Device, flags: Flags): Promise<string> {
  const folder = resolve(flags.out, `${page}-${device}`);
  const shots: Shot[] = [];
  await visitor(route.path, { ...route.visit, device }, (player) =>
    route.walk(player, async (name) => {
      await player.finishAnimations();
      shots.push({ name, png: await player.page.screenshot({ path: join(folder, `${name}.png`) }) });
      if (flags.covers && device === "desktop" && name === route.cover) {
        await player.page.screenshot({ path: join(COVERS, `${page}.jpg`), quality: 80 });
        if (route.homeCrop) {
          const path = join(HOME_PICTURES, `${page}.webp`);
          await player.page.screenshot({ path, type: "webp", quality: 82, clip: route.homeCrop });
        }
      }
    }),
  );
  const { width, height } = DEVICES[device].viewport;
  await visitor("", { ready: "main" }, (player) =>
    saveContactSheet(player.page, shots, height > width, `${folder}.png`),
  );
  return `${folder}.png`;
}
