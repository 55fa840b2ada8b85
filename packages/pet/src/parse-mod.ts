import { ensure, entries, isRecord, list, parse, rulesOption, storedRules, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { tablesOf } from "./look-up.ts";
import { parseTablesAt } from "./parse-tables.ts";
import { RULESETS } from "./rulesets.ts";
import { ID, MAX_CARDS, maybe, type Schema } from "./schemas/parts.ts";
import type { State } from "./state/state.ts";
import { applyPatch, type Mod } from "./tables/mod.ts";
import type { Tables } from "./tables/tables.ts";
import { MOD_UPGRADES } from "./upgrades.ts";

const FORMAT = "fliperama.pet.mod";

const text = (most: number): Schema<string> =>
  v.pipe(v.string(), v.nonEmpty("must not be blank"), v.maxLength(most, `must have at most ${most} characters`));
const byId = <Text>(entry: Schema<Text>): Schema<Record<string, Text>> => entries(ID, entry, 0, MAX_CARDS);

const TITLE = text(40);
const LINE = text(200);
const TITLED = { title: TITLE, line: LINE };
const TITLES = maybe(byId(v.strictObject(TITLED)));

const WORDS = maybe(
  v.strictObject({
    actions: maybe(byId(v.strictObject({ ...TITLED, doing: TITLE, more: maybe(list(LINE, 0, 20)) }))),
    incidents: maybe(byId(LINE)),
    messages: maybe(byId(LINE)),
    cards: maybe(byId(v.strictObject({ line: LINE, choices: entries(ID, v.strictObject(TITLED), 2, 3), lapse: LINE }))),
    chains: maybe(byId(TITLE)),
    places: maybe(byId(TITLE)),
    characters: TITLES,
    things: TITLES,
    teens: TITLES,
    vices: TITLES,
    destinies: maybe(byId(v.strictObject({ ...TITLED, hint: LINE }))),
    endings: maybe(byId(v.strictObject({ ...TITLED, clue: LINE }))),
  }),
);

/** All of a mod that a player reads. */
export const MOD_TEXTS: { title: Schema<string>; words: Schema<Mod["words"]> } = {
  title: TITLE,
  words: v.strictObject({ pt: WORDS, en: WORDS }),
};

const MOD: Schema<Mod> = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(1),
  rules: rulesOption(RULESETS),
  title: MOD_TEXTS.title,
  tables: v.custom<Mod["tables"]>(isRecord, "must be an object"),
  words: MOD_TEXTS.words,
});

/** Validates a mod into a trusted copy, or throws an `InputError` that names the entry at fault. */
export function parseMod(value: unknown): Mod {
  return parseModAt(value, "mod");
}

export function parseModAt(value: unknown, root: string): Mod {
  parse(v.object({ format: v.literal(FORMAT) }), value, root);
  const upgraded = upgradeVersioned(value, MOD_UPGRADES, root);
  const builtIn = tablesOf({ rules: storedRules(RULESETS, upgraded, root), tables: null });
  const mod = parse(MOD, upgraded, root);
  checkWords(mod, builtIn, parseTablesAt(applyPatch(builtIn, mod.tables, `${root}.tables`), `${root}.tables`), root);
  // Every part of it is now known to be a part of valid tables, and so plain JSON.
  return { ...mod, tables: JSON.parse(JSON.stringify(mod.tables)) };
}

export function ensureModFits({ rules, tables, mod }: Pick<State, "rules" | "tables" | "mod">, root: string): void {
  ensure(!mod || !tables, `${root}.mod`, "cannot go with whole tables");
  ensure(!mod || mod.rules === rules, `${root}.mod.rules`, `must be ${rules}, as ${root}.rules is`);
}

/** A player must never be shown an id, so whatever a mod adds has words in one language at least. */
function checkWords({ words }: Mod, builtIn: Tables, tables: Tables, root: string): void {
  const had = new Set(wordsNeededBy(builtIn));
  const hasWords = (path: string): boolean =>
    Object.values(words).some((language) =>
      path
        .split(".")
        .reduce<unknown>((owner, key) => isRecord(owner) && Object.hasOwn(owner, key) && owner[key], language),
    );
  for (const path of wordsNeededBy(tables))
    ensure(had.has(path) || hasWords(path), `${root}.words`, `must have ${path} in pt or in en`);
}

function wordsNeededBy({ actions, outings, messages, story }: Tables): string[] {
  const { cards = {}, things = {}, teens = {}, destinies = {}, vices = {}, endings = [] } = story ?? {};
  const windows = Object.values(outings).flatMap((outing) => Object.values(outing.windows));
  return [
    ...Object.entries({ actions, things, teens, destinies, vices }).flatMap(([group, table]) =>
      Object.keys(table).map((id) => `${group}.${id}`),
    ),
    ...windows.flatMap(({ incidents }) => Object.keys(incidents).map((id) => `incidents.${id}`)),
    ...messages.map(({ id }) => `messages.${id}`),
    ...endings.map(({ id }) => `endings.${id}`),
    ...Object.entries(cards).flatMap(([id, { character, choices }]) => [
      `characters.${character}`,
      ...choices.map((choice) => `cards.${id}.choices.${choice.id}`),
    ]),
  ];
}
