// What the root's npm scripts do: `node run.js TASK WORDS…`. No shell is involved, so they mean the same in every one.
import { rmSync } from "node:fs";
import { install, isInstalled, SITE, turbo } from "./workspace.js";

const SERVER = new URL("../../../../apps/ranking/dist/", import.meta.url);

/** @type {Record<string, (words: string[]) => void | Promise<void>>} */
const TASKS = {
  setup: () => undefined,
  turbo,

  build(words) {
    clearSiteIfPartial();
    turbo(["run", "build", ...words]);
  },

  prepared: () => buildQuietly(),

  start(words) {
    refuseSwallowedFlags();
    if (!isServing(words)) return ranking(words);
    // The flag wins over the variable, and may ask for a game that the variable would leave unbuilt.
    if (words.some((word) => word.startsWith("--games"))) delete process.env.GAMES;
    buildQuietly();
    return runServer(["--site", SITE, ...words]);
  },

  ranking,

  pack() {
    buildForAnyHost();
    turbo(["run", "tarball"]);
  },

  /** npm runs this in its clone of a git URL, before it packs what `files` lists. */
  prepare: buildForAnyHost,
};

/**
 * Leaves the site as it was built.
 * @param {string[]} words
 */
function ranking(words) {
  buildQuietly("--filter=@core/ranking");
  return runServer(words);
}

/**
 * Not so for help, a backup or a command.
 * @param {string[]} words
 */
function isServing(words) {
  return !hasCommand(words) && !words.some((word) => /^(-h$|--help|--backup)/.test(word));
}

/**
 * A command is a word that is neither a flag nor a flag's value. `--games` takes every word up to the next flag.
 * @param {string[]} words
 */
function hasCommand(words) {
  let valuesLeft = 0;
  for (const word of words) {
    if (word === "--games") valuesLeft = words.length;
    else if (word.startsWith("-")) valuesLeft = word === "--reload" || word.includes("=") ? 0 : 1;
    else if (valuesLeft-- === 0) return true;
  }
  return false;
}

/** npm keeps a flag that no lone `--` precedes, and the server would start without it: with Pingo, say. */
function refuseSwallowedFlags() {
  const flag = ["port", "host", "games", "data"].find((name) => process.env[`npm_config_${name}`]);
  if (!flag) return;
  console.error(`Cannot start: npm kept --${flag} for itself. Put "--" before the flags: npm start "--" --${flag} …`);
  process.exit(1);
}

/** @param {string[]} words */
async function runServer(words) {
  const { relaunch } = await import(new URL("relaunch.js", SERVER).href);
  relaunch(new URL("main.js", SERVER), words);
}

/** A package has every game and its own server's address, whatever the variables of whoever makes it. */
function buildForAnyHost() {
  delete process.env.GAMES;
  delete process.env.RANKING_URL;
  rmSync(SITE, { recursive: true, force: true });
  buildQuietly();
}

/** @param {string[]} words */
function buildQuietly(...words) {
  if (words.length === 0) clearSiteIfPartial();
  turbo(["run", "build", "--output-logs=errors-only", ...words], ["inherit", 2, 2]);
}

/** Turborepo lays a cached build over whatever is there, which would keep the games that this one leaves out. */
function clearSiteIfPartial() {
  if (process.env.GAMES) rmSync(SITE, { recursive: true, force: true });
}

const [name = "", ...words] = process.argv.slice(2);
const task = TASKS[name];
if (!task) throw new Error(`The task must be one of ${Object.keys(TASKS).join(", ")}, not "${name}".`);
// pnpm runs `prepare` after each install in a checkout, which has asked for no build.
if (name !== "prepare" || !process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  if (name === "setup" || !isInstalled()) install();
  await task(words);
}
