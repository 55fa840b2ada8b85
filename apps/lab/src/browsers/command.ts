import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { BROWSERS, type BrowserName } from "@core/tooling/browser/drivers/browsers";
import { DrivenPage, WINDOWS } from "@core/tooling/browser/drivers/driven-page";
import type { Driver, Size } from "@core/tooling/browser/drivers/driver";
import { type Command, Option } from "commander";
import { progress, type Reporting, report, reportingCommand } from "../report.ts";
import { SITE_FOLDER } from "../site.ts";
import { WALKS, type Walk } from "./walks.ts";

interface Flags extends Reporting {
  readonly browser: BrowserName[];
  readonly page: (keyof typeof WALKS)[];
  readonly window: (keyof typeof WINDOWS)[];
  readonly out: string;
}

export function browsersCommand(): Command {
  const some = (flag: string, about: string, all: object): Option =>
    new Option(`--${flag} <names...>`, about).choices(Object.keys(all)).default(Object.keys(all));
  return reportingCommand("browsers", "photograph each page's main screens in Chromium, Firefox and WebKit")
    .addOption(some("browser", "only these browsers", BROWSERS))
    .addOption(some("page", "only these pages", WALKS))
    .addOption(some("window", "only these sizes", WINDOWS))
    .option("--out <folder>", "where the pictures go", "out/browsers")
    .action(async (flags: Flags) => {
      const absent = flags.browser.map((name) => BROWSERS[name]).find((browser) => !browser.isInstalled());
      if (absent) throw new Error(absent.missing);
      const folders = new Set<string>();
      for (const browser of flags.browser) {
        const driver = await BROWSERS[browser].launch();
        try {
          for (const page of flags.page) {
            for (const window of flags.window) {
              progress(`${page} in a ${window} window of ${browser}`);
              const folder = resolve(flags.out, `${page}-${window}`);
              await photograph(driver, WALKS[page], WINDOWS[window], folder, browser);
              folders.add(folder);
            }
          }
        } finally {
          await driver.close();
        }
      }
      report(flags, { folders: [...folders] }, [...folders]);
    });
}

/** A screen's pictures are named so that those of the three browsers sort side by side. */
async function photograph(driver: Driver, walk: Walk, size: Size, folder: string, browser: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await DrivenPage.use(driver, SITE_FOLDER, size, (page) =>
    walk(page, async (screen) => writeFile(join(folder, `${screen}-${browser}.png`), await page.screenshot())),
  );
}
