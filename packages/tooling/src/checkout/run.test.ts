import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../release/package.ts";
import { run } from "../run.ts";

const HERE = "packages/tooling/src/checkout";
const SITE_FILE = "apps/site/dist/pet/main.js";
const recorder = (name, words = "process.argv.slice(2)") =>
  `process.getBuiltinModule("fs").appendFileSync("calls", ["${name}", ...${words}, process.env.GAMES ?? ""].join(" ").trim() + "\\n");`;

/** A checkout with the real scripts, in which pnpm, Turborepo and the server only record how they were called. */
function checkout() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "fliperama with spaces-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(join(ROOT, HERE), join(root, HERE), { recursive: true });
  const files = {
    "package.json": JSON.stringify({ type: "module", scripts: { pnpm: "node pnpm.js" } }),
    "pnpm-lock.yaml": "",
    "pnpm.js": `${recorder("pnpm")} process.exitCode = process.env.OFFLINE ? 1 : 0;`,
    "node_modules/turbo/bin/turbo": recorder("turbo"),
    "apps/ranking/dist/relaunch.js": `export function relaunch(_, words) { ${recorder("server", "words")} }`,
    [SITE_FILE]: "",
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const calls = (words, environment = {}) => {
    writeFileSync(join(root, "calls"), "");
    run(process.execPath, [`${HERE}/run.js`, ...words.split(" ")], root, {
      npm_config_user_agent: "npm/10",
      GAMES: "",
      ...environment,
    });
    const lines = readFileSync(join(root, "calls"), "utf8").split("\n").filter(Boolean);
    return lines.map((line) =>
      line.replace(" --output-logs=errors-only", "").replace(join(root, "apps/site/dist"), "SITE"),
    );
  };
  return { root, calls };
}

test("a start installs only if what is to be installed has changed, or the last install failed", () => {
  const { root, calls } = checkout();
  const start = ["turbo run build", "server --site SITE --port 1"];
  const install = "pnpm install --frozen-lockfile";
  expect(calls("start --port 1")).toEqual([install, ...start]);
  expect(calls("start --port 1", { OFFLINE: "1" })).toEqual(start);
  appendFileSync(join(root, "pnpm-lock.yaml"), "pulled");
  expect(() => calls("start --port 1", { OFFLINE: "1" })).toThrow();
  expect(calls("start --port 1")).toEqual([install, ...start]);
});

test("a backup or a command never builds the site", () => {
  const { root, calls } = checkout();
  calls("setup");
  for (const words of [
    "ranking --backup copy.db",
    "ranking block Zé",
    "start --data here --backup copy.db",
    "start blocked",
    "start --data here runs",
    "start --data=here runs",
    "start --games snake pet --data here block Zé",
  ])
    expect(calls(words, { GAMES: "snake" })[0]).toBe("turbo run build --filter=@core/ranking snake");
  expect(existsSync(join(root, SITE_FILE))).toBe(true);
});

test("a flag's value is never taken for a command", () => {
  const { calls } = checkout();
  calls("setup");
  for (const flags of ["--data runs", "--games fractions snake --port 1", "--reload --host=0.0.0.0"])
    expect(calls(`start ${flags}`)).toEqual(["turbo run build", `server --site SITE ${flags}`]);
});

test("a build with GAMES leaves nothing of an earlier one, and a package or --games has every game built", () => {
  const { root, calls } = checkout();
  calls("setup");
  expect(calls("build", { GAMES: "snake" })).toEqual(["turbo run build snake"]);
  expect(existsSync(join(root, SITE_FILE))).toBe(false);
  for (const words of ["prepare", "pack", "start --games pet"])
    expect(calls(words, { GAMES: "snake" })[0]).toBe("turbo run build");
});

test("pnpm's own install builds nothing", () => {
  expect(checkout().calls("prepare", { npm_config_user_agent: "pnpm/10.34.10 npm/? node/v20" })).toEqual([]);
});

test("a flag that npm kept for itself stops the start", () => {
  expect(() => checkout().calls("start", { npm_config_games: "snake" })).toThrow("npm kept --games");
});

test("no script needs a POSIX shell", () => {
  const folders = ["apps", "packages"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(group, name)),
  );
  const scripts = [".", ...folders]
    .map((folder) => join(ROOT, folder, "package.json"))
    .filter(existsSync)
    .flatMap((file) => Object.values(JSON.parse(readFileSync(file, "utf8")).scripts ?? {}));
  expect(scripts.filter((script) => /(^|&& )(\w+=|rm |cp )|[$';]/.test(script))).toEqual([]);
});
