// Opens files in a real LibreOffice, and saves them again, as a teacher would.
import { execFile, spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const SOFFICE = process.env.SOFFICE_PATH ?? "soffice";
/**
 * What the import dialog proposes: a cell ends at a comma, a semicolon or a tab, and quoted text is converted like any
 * other. Beyond that, it looks for dates and runs formulas, which are the riskiest boxes that a user can tick.
 */
const OPEN_CSV = "--infilter=CSV:44/59/9,34,76,1,,0,false,true,false,false,false,0,true";
/** CSV has semicolons, UTF-8 and each cell as it is shown. */
const SAVE_AS = { xlsx: "xlsx", fods: "fods", csv: "csv:Text - txt - csv (StarCalc):59,34,76" };

type Files = Readonly<Record<string, string | Uint8Array>>;

export function hasLibreOffice(): boolean {
  return spawnSync(SOFFICE, ["--version"]).status === 0;
}

/** A LibreOffice with a profile of its own, so that it neither reads nor disturbs the user's. */
export class LibreOffice {
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  /** `locale`, such as pt-BR, decides how numbers and dates are read and shown. */
  static async create(locale: string): Promise<LibreOffice> {
    const folder = await mkdtemp(join(tmpdir(), "fliperama-"));
    await mkdir(join(folder, "profile/user"), { recursive: true });
    await writeFile(
      join(folder, "profile/user/registrymodifications.xcu"),
      `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
      <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop></item></oor:items>`,
    );
    return new LibreOffice(folder);
  }

  /** Converts files that are all CSV or all workbooks in one run, since starting is the slow part. The results have no extension. */
  async convert(files: Files, format: keyof typeof SAVE_AS): Promise<Record<string, Buffer>> {
    const cwd = await mkdtemp(join(this.#folder, "files-"));
    for (const [name, content] of Object.entries(files)) await writeFile(join(cwd, name), content);
    const names = Object.keys(files);
    const profile = `-env:UserInstallation=${pathToFileURL(join(this.#folder, "profile"))}`;
    const opening = names.every((name) => name.endsWith(".csv")) ? [OPEN_CSV] : [];
    const saving = ["--convert-to", SAVE_AS[format], "--outdir", "saved"];
    await promisify(execFile)(SOFFICE, [profile, "--headless", ...opening, ...saving, ...names], { cwd });
    const saved: Record<string, Buffer> = {};
    for (const { name } of names.map(parse)) saved[name] = await readFile(join(cwd, "saved", `${name}.${format}`));
    return saved;
  }

  remove(): Promise<void> {
    return rm(this.#folder, { recursive: true });
  }
}
