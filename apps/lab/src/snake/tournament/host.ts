// The process in which one bot runs. Its arguments are the bot's bundle, and the file that it was made from.
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { DIRECTIONS, type Direction } from "@core/snake";
import type { Answer, Question } from "./messages.ts";

type Bot = (state: object, seat?: number) => unknown;

const LONGEST_QUOTE = 160;
const [bundle = "", source = ""] = process.argv.slice(2);

function reply(answer: Answer<Direction>): void {
  process.send?.(answer);
}

function quoted(value: unknown): string {
  const text = value instanceof Error ? String(value) : inspect(value, { depth: 1 });
  return text.replace(/\s+/g, " ").slice(0, LONGEST_QUOTE);
}

/** With the line of the bot's own file that it came through, if there is one. */
function thrown(error: unknown): Answer<Direction> {
  const name = basename(source);
  const line = error instanceof Error && error.stack?.split(`${name}:`)[1]?.match(/^\d+/);
  return { fault: `threw ${quoted(error)}${line ? ` (${name}:${line})` : ""}` };
}

function answerOf(value: unknown): Answer<Direction> {
  if (value === undefined || value === null) return {};
  const turn = DIRECTIONS.find((direction, index) => value === direction || value === index);
  if (turn) return { turn };
  return { fault: `answered ${quoted(value)}, which is not "up", "right", "down", "left", 0 to 3, or nothing` };
}

function serve(createBot: () => Bot | Promise<Bot>): void {
  let bot: Bot | undefined;
  let board: object | undefined;
  process.on("message", async ({ isFirst, state, seat }: Question) => {
    try {
      board = state.board ?? board;
      if (isFirst) bot = await createBot();
      if (typeof bot !== "function") reply({ fault: `has a createBot that gave ${quoted(bot)}, not a function` });
      else reply(answerOf(await bot({ ...state, board }, seat)));
    } catch (error) {
      reply(thrown(error));
    }
  });
  reply({});
}

// A bot that has left a timer running must not outlive the lab.
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => reply(thrown(error)));

try {
  const loaded = await import(pathToFileURL(bundle).href);
  // A CommonJS file's exports are the bundle's default export.
  const { createBot, default: bot } = typeof loaded.default === "object" ? { ...loaded.default, ...loaded } : loaded;
  if (typeof createBot === "function") serve(createBot);
  else if (typeof bot === "function") serve(() => bot);
  else reply({ fault: "has neither a default export that is a function nor a createBot" });
} catch (error) {
  reply(thrown(error));
}
