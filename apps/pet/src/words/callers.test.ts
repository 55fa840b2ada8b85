import { builtInTables, createGame } from "@core/pet";
import { expect, test } from "vitest";
import { PROPS } from "../art/props.ts";
import { FIGURES } from "../cast/characters.ts";
import { MOODS } from "../rabbit/moods.ts";
import { causeText, scriptOf } from "./callers.ts";
import { loadTranslation } from "./chosen-language.ts";
import { needsText } from "./needs.ts";
import { voiceFor } from "./voice.ts";

const state = createGame();
const cards = Object.entries(builtInTables().story.cards);
const outcomesOf = ({ choices, lapse }) => [...choices, { id: null, ...lapse }];

async function speaking(language) {
  const translation = await loadTranslation(language);
  translation.download.teller = await (language === "pt" ? import("./story-pt.ts") : import("./story-en.ts"));
  const voice = voiceFor(translation, () => ({ state, clock: { pace: "story" } }));
  return { voice, tale: voice.story() };
}

test("everything that a built-in card shows has a drawing", () => {
  const missing = cards.flatMap(([id, card]) =>
    [[FIGURES, card.character], [PROPS, card.prop], ...outcomesOf(card).map(({ pose }) => [MOODS, pose])].flatMap(
      ([drawings, name]) => (name && !Object.hasOwn(drawings, name) ? `${id}: ${name}` : []),
    ),
  );
  expect(missing).toEqual([]);
});

test.each(["pt", "en"])("in %s, every consequence names the answer that brought it", async (language) => {
  const { tale } = await speaking(language);
  const links = cards.flatMap(([id, card]) =>
    outcomesOf(card).flatMap((one) => (one.next ? { ...one, from: id } : [])),
  );
  expect(links.length).toBeGreaterThan(80);
  for (const { from, id, next } of links) {
    const after = { ...state, story: { ...state.story, answers: [{ time: 2 * 86_400, card: from, choice: id }] } };
    const script = scriptOf(state, from, tale);
    expect(causeText(after, next.card, tale)).toContain(id ? script.choice(id).title : script.who);
    expect(causeText(after, from, tale)).toBeUndefined();
  }
});

test("a locked choice says all that it needs, in words", async () => {
  const { voice, tale } = await speaking("en");
  const needs = {
    atLeast: { money: 50 },
    atMost: { discipline: 5 },
    anyOf: ["hangover", "alcohol.drunk"],
    allOf: ["mark.secret"],
    noneOf: ["teen.nerd"],
  };
  expect(needsText(state, needs, voice, tale).replaceAll("\u00a0", " ")).toMatch(
    /^Needs: Money R\$ 50 or more \(he has R\$ \d+\); Discipline 5 or less \(he has \d+\); Hung.* or Drunk; a different past; not Nerd$/,
  );
});
