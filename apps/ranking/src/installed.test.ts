import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packCommand } from "@core/tooling/release/command";
import { ROOT } from "@core/tooling/release/package";
import { run } from "@core/tooling/run";
import { expect, onTestFinished, test } from "vitest";
import { Caller } from "./testing/caller.ts";
import { launch } from "./testing/process.ts";
import { scratchFolder } from "./testing/test-server.ts";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const GIT_INSTALL_MS = 15 * 60_000;

function spacedFolder() {
  const folder = join(realpathSync(scratchFolder()), "Maria da Silva");
  mkdirSync(folder);
  return folder;
}

/** Returns the `node_modules` that it went into. */
function install(source) {
  const folder = spacedFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], folder);
  return join(folder, "node_modules");
}

async function expectWorkingCommand(modules) {
  const HOME = spacedFolder();
  const user = { HOME, USERPROFILE: HOME, LOCALAPPDATA: HOME };
  const start = async (...flags) => {
    const server = await launch(user, { main: join(modules, "fliperama", manifest.bin.fliperama), flags });
    onTestFinished(() => server.stop());
    const statuses = (...paths) => Promise.all(paths.map(async (path) => (await fetch(server.url + path)).status));
    return { ...server, statuses, caller: new Caller(server.url) };
  };
  expect(run(join(modules, ".bin/fliperama"), ["--help"], HOME)).toMatch(/--port.*--host.*--games.*--data/s);
  expect(existsSync(join(modules, "@core"))).toBe(false);

  const first = await start();
  expect(await first.statuses("", "fractions/", "snake/main.js", "pet/", "licences.txt")).toEqual(Array(5).fill(200));
  expect((await first.caller.submit(await first.caller.play("Ana"))).status).toBe(201);
  expect(first.greeting).toContain(`Scores are kept in ${HOME}`);
  await first.stop();
  await expect(fetch(first.url)).rejects.toThrow();

  const second = await start("--games", "fractions,snake", "--host", "127.0.0.1", "--port", "0");
  expect(await second.statuses("snake/", "pet/", "pet/main.js", "pet/sw.js")).toEqual([200, 404, 404, 200]);
  expect(await (await fetch(second.url)).text()).not.toContain("Pingo");
  expect(await second.caller.top()).toMatchObject([{ name: "Ana" }]);

  const data = join(HOME, "other scores");
  expect(await (await start("--data", data)).caller.top()).toEqual([]);
  expect(readdirSync(data)).toContain("ranking.db");
}

test("from its tarball, the command serves the games and keeps scores in the user's own folder", () =>
  expectWorkingCommand(install(packCommand(spacedFolder()))));

test("npm, which reads the root's manifest to install from git, finds only plain versions of others' packages", () => {
  const { dependencies, optionalDependencies, devDependencies, workspaces } = manifest;
  for (const [name, range] of Object.entries({ ...dependencies, ...optionalDependencies, ...devDependencies }))
    expect(`${name} ${range}`).toMatch(/^(?!@core\/)\S+ \^?\d/);
  expect(workspaces).toBeUndefined();
});

// npm really clones, prepares and packs. The slow parts are left out: the tools are not installed, and the build is a copy.
test("from a git URL, npm prepares the clone and installs what the tarball holds, though git ignores it", () => {
  const repository = spacedFolder();
  const [, preparer] = manifest.scripts.prepare.split(" ");
  mkdirSync(join(repository, preparer, ".."), { recursive: true });
  writeFileSync(
    join(repository, preparer),
    `import { cpSync } from "node:fs";
    for (const app of ["ranking", "site"]) cpSync(${JSON.stringify(ROOT)} + \`apps/\${app}/dist\`, \`apps/\${app}/dist\`, { recursive: true });`,
  );
  writeFileSync(join(repository, "package.json"), JSON.stringify({ ...manifest, devDependencies: {} }));
  cpSync(join(ROOT, ".gitignore"), join(repository, ".gitignore"));
  const author = ["-c", "user.name=test", "-c", "user.email=test"];
  for (const words of [["init"], ["add", "."], [...author, "commit", "--no-gpg-sign", "-m", "Start"]])
    run("git", words, repository);

  const modules = install(`git+${pathToFileURL(repository)}`);
  expect(run(join(modules, ".bin/fliperama"), ["--help"], repository)).toContain("--games");
  const filesOf = (root) => readdirSync(join(root, "apps/site/dist"), { recursive: true }).sort();
  expect(filesOf(join(modules, "fliperama"))).toEqual(filesOf(ROOT));
});

// Only under `npm run test:git`, because it takes minutes.
test.runIf(process.env.npm_lifecycle_event === "test:git")(
  "from the git URL of this checkout's last commit, npx builds the whole command, whatever GAMES is meanwhile",
  async () => {
    const cache = spacedFolder();
    run("npx", ["--yes", "--cache", cache, `git+${pathToFileURL(ROOT)}`, "--help"], cache, { GAMES: "snake" });
    const installs = readdirSync(join(cache, "_npx")).map((name) => join(cache, "_npx", name, "node_modules"));
    await expectWorkingCommand(installs.find((modules) => existsSync(join(modules, "fliperama"))));
  },
  GIT_INSTALL_MS,
);
