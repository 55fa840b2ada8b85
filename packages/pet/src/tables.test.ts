import { expect, test } from "vitest";
import { availability, builtInTables, createGame, parseState } from "./index.ts";
import { DAY, does, until, wait } from "./playtest.ts";

function modded(change) {
  const tables = builtInTables();
  change(tables);
  return tables;
}

test("a modder's tables decide the game, and travel with its save", () => {
  const tables = modded(({ actions, attributes }) => {
    actions.pizza = { menu: "food", kind: "meal", seconds: 30, changes: { nutrition: 50 }, droppings: 2 };
    attributes.nutrition.start = 10;
  });
  const reloaded = parseState(JSON.parse(JSON.stringify(createGame({ tables }))));
  tables.actions.pizza.changes.nutrition = 0;
  expect(does(reloaded, "pizza")).toMatchObject({ attributes: { nutrition: 60 }, pending: 2 });
  expect(availability(createGame(), "pizza").reason).toBe("unknown-action");
});

test("the order of a file's keys makes no difference", () => {
  const reversed = JSON.parse(JSON.stringify(builtInTables()), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  const life = (tables) => ({
    ...wait(does(until(createGame({ seed: 3, tables }), 1, "17:00"), "park", "party"), 9 * DAY),
    tables: null,
  });
  expect(life(reversed)).toEqual(life(undefined));
});

// biome-ignore format: one case to a line
test.each([
  ["actions.bath.seconds must be a whole number from 1 to 50400, not 0", (t) => { t.actions.bath.seconds = 0; }],
  ["actions.bath.changes.higiene is not a known field", (t) => { t.actions.bath.changes.higiene = 5; }],
  ["actions.Bath must be an id", (t) => { t.actions.Bath = t.actions.bath; }],
  ["actions.interrupt is the name of a command", (t) => { t.actions.interrupt = t.actions.bath; }],
  ["actions must not have an entry named", (t) => { t.actions.constructor = t.actions.bath; }],
  ["actions must have 1 to 250 entries, not 1059", (t) => { for (let i = 0; i < 1000; i++) t.actions[`a${i}`] = null; }],
  ['actions.date.needs.anyOf[0] is "age.adlut"', (t) => { t.actions.date.needs.anyOf[0] = "age.adlut"; }],
  ["actions.sweep.away cannot be true", (t) => { t.actions.sweep.away = true; }],
  ["attributes.mood is missing", (t) => { delete t.attributes.mood; }],
  ["attributes.mood.start must be from -20 to 100", (t) => { t.attributes.mood.start = 101; }],
  ["attributes.mood.bands must have one that starts from -20", (t) => { delete t.attributes.mood.bands.angry; }],
  ["attributes.mood.bands.happy.from is 41, where another band starts", (t) => { t.attributes.mood.bands.happy.from = 41; }],
  ['attributes.nutrition.bands.starving.forbids.actions[0] is "ball"', (t) => { delete t.actions.ball; }],
  ["weather.rain.alters.parque is not an action", (t) => { t.weather.rain.alters.parque = {}; }],
  ["conditions.hangover.urges.vomit must give the fewest minutes first", (t) => { t.conditions.hangover.urges.vomit.reverse(); }],
  ["outings.tv must be named after an action that is away", (t) => { t.outings.tv = t.outings.park; }],
  ["outings.park.windows.morning.from must be a time of day", (t) => { t.outings.park.windows.morning.from = "8h"; }],
  ["outings.park.windows.morning.until must not be before 13:00", (t) => { t.outings.park.windows.morning.from = "13:00"; }],
  ["outings.park.windows.evening.incidents.dodgeball is already", (t) => { t.outings.park.windows.evening.incidents.dodgeball = { luck: "bad", changes: {} }; }],
  ["ages.adult.fromDay must be 10 or later", (t) => { t.ages.adult.fromDay = 9; }],
  ["life.startHours must end before day 10 does", (t) => { t.life.lastDay = 10; }],
  ["weather must have a weight above 0", (t) => { for (const kind of Object.values(t.weather)) kind.weight = 0; }],
  ['poses[0].when[0] is "dancing"', (t) => { t.poses[0].when[0] = "dancing"; }],
  ["version is from a newer version of the game", (t) => { t.version = 2; }],
])("a bad table is named: %s", (message, change) => {
  expect(() => createGame({ tables: modded(change) })).toThrow(`options.tables.${message}`);
});
