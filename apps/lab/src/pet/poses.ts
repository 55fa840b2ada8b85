import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { AGES, type Age } from "@core/pet";
import { launchBrowser } from "@core/tooling/browser/launch";
import { bundleAsGlobal } from "@core/tooling/bundle";
import { type Command, Option } from "commander";
import { type Reporting, report, reportingCommand } from "../report.ts";

const GALLERY = fileURLToPath(new URL("../../../pet/src/gallery.ts", import.meta.url));

export function posesCommand(): Command {
  return reportingCommand("poses", "draw every pose of Pingo on one sheet with no labels, and print the key")
    .addOption(new Option("--age <name>", "all at this age; otherwise the ages take turns").choices(AGES))
    .option("--out <file>", "where the picture goes", "out/poses.png")
    .action(async (flags: Reporting & { age?: Age; out: string }) => {
      const browser = await launchBrowser();
      try {
        const page = await browser.newPage();
        await page.addScriptTag({ content: await bundleAsGlobal(GALLERY, "gallery") });
        const poses = await page.evaluate<string[]>(`gallery.drawSheet(${JSON.stringify(flags.age)})`);
        const sheet = resolve(flags.out);
        await page.locator("canvas").screenshot({ path: sheet });
        report(flags, { sheet, poses }, [...poses.map((name, index) => `${index + 1} ${name}`), sheet]);
      } finally {
        await browser.close();
      }
    });
}
