import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { AGES, type Age } from "@core/pet";
import { launchBrowser } from "@core/tooling/browser/launch";
import { bundleAsGlobal } from "@core/tooling/bundle";
import { Argument, type Command, Option } from "commander";
import { type Reporting, report, reportingCommand } from "../report.ts";

/** Each file here exports `drawSheet`, and is a sheet of that name. */
const SHEETS = fileURLToPath(new URL("../../../pet/src/sheets", import.meta.url));

export function posesCommand(): Command {
  const names = readdirSync(SHEETS).map((file) => basename(file, ".ts"));
  return reportingCommand(
    "poses",
    "draw Pingo's poses, or other art of his game, on one sheet with no labels, and print the key",
  )
    .addArgument(new Argument("[sheet]", "what to draw").choices(names).default("poses"))
    .addOption(new Option("--age <name>", "all at this age; otherwise the ages take turns").choices(AGES))
    .option("--blank-signs", "leave out the writing on signs, walls and boards too")
    .option("--out <file>", "where the picture goes; out/SHEET.png otherwise")
    .action(async (name: string, flags: Reporting & { age?: Age; blankSigns?: boolean; out?: string }) => {
      const browser = await launchBrowser();
      try {
        const page = await browser.newPage();
        if (flags.blankSigns) await page.evaluate("globalThis.blankSigns = true");
        await page.addScriptTag({ content: await bundleAsGlobal(join(SHEETS, `${name}.ts`), "gallery") });
        const poses = await page.evaluate<string[]>(`gallery.drawSheet(${JSON.stringify(flags.age)})`);
        const sheet = resolve(flags.out ?? `out/${name}.png`);
        await page.locator("canvas").screenshot({ path: sheet });
        report(flags, { sheet, poses }, [...poses.map((name, index) => `${index + 1} ${name}`), sheet]);
      } finally {
        await browser.close();
      }
    });
}
