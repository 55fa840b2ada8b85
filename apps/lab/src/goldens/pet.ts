import { Dice, seedRandom } from "@core/kit";
import * as pet from "@core/pet";
import { wordsFor } from "@core/pet/text";
import { CARERS } from "../pet/carers.ts";
import { DAY, HOUR, Home, MINUTE } from "../pet/home.ts";
import type { Played } from "./choosing.ts";
import { cover, each, play } from "./pet-lives.ts";
import { STORY_FIELDS, storyLives } from "./pet-story.ts";
import { type Recorder, type Suite, within } from "./recording.ts";

const { ATTRIBUTES, availability, createGame, tablesOf, WEATHERS } = pet;
type Rules = pet.State["rules"];

const FIELDS: readonly string[] = [
  ..."rules seed name status cause time day secondOfDay age weather lifespan conditions dirt pending".split(" "),
  ..."bingeDay invitedDay habits messes memories history random events".split(" "),
  ...["attributes", "bands", "wear"].flatMap((owner) => within(owner, ATTRIBUTES.join(" "))),
  "wear.lifespan",
  ...within("activity", "action startedAt endsAt changes leg"),
  ...within("due", "dropping sickness vomit hiccup thirst hangover diarrhoea weather"),
];

/** How many careless lives are played, to choose from. */
const CANDIDATES = 1500;
const COMMANDS = ["interrupt", "accept-school", "decline-school"];
/** What a careless player keeps coming back to. */
const TASTES = [
  ["park", "carrot-soup", "bath"],
  ["park", "school", "carrot-soup", "carrot-soup", "bath", "sweep", "ball", "medicine"],
  ["school", "study", "book", "carrot-soup", "bath", "call-friend"],
  ["cachaca", "cachaca", "glucose", "water", "party", "liqueur-bonbon"],
  ["milk", "milk", "sweep", "tv"],
  ["bacon-soup", "bath", "park"],
  ["anime", "tv", "social-network", "carrot-soup", "bath", "school", "study"],
  ["whip", "slipper", "carrot-soup", "park"],
];

/** Whole lives: by the carers of `lab balance`, by careless players who between them show everything, and under other tables. */
export const PET: Recorder = {
  engine: pet,
  suites(version: number): Record<string, Suite> {
    const rules = version as Rules;
    const carers = (["sensible", "once a day", "drinker", "beater", "absent"] as const).map((carer, seed) => {
      const inputs: pet.Input[] = [];
      CARERS[carer](new Home(seed, { rules }, inputs));
      return play(carer, { rules, seed }, (state, index) => withDates(state, inputs[index]));
    });
    const builtIn = tablesOf(createGame({ rules }));
    const first = tablesOf({ rules: 1, tables: null });
    const modded = [newEntries, risingDrift, shortLife].flatMap((mod, seed) =>
      [seed, seed + 10].map((own) => careless(mod.name, { rules, seed: own, tables: mod(first) }, 200)),
    );
    const candidates = Array.from({ length: CANDIDATES }, (_, seed) =>
      careless("careless", { rules, seed, ...(seed % 2 === 0 && { name: "Zé", secondOfDay: (seed * 7919) % DAY }) }),
    );
    const stories = builtIn.story ? storyLives(rules) : [];
    const lives = cover(required(first), [...carers, ...modded, ...stories], candidates);
    const fields = builtIn.story ? [...FIELDS, ...STORY_FIELDS] : FIELDS;
    return {
      carers: { fields: [...fields, "tables"], scripts: carers },
      careless: { fields: [...fields, "tables"], scripts: lives },
      // A later release may upgrade the tables that a state carries. What is pinned is how they play. These have no story.
      modded: { fields: fields.filter((field) => !field.startsWith("story.")), exempt: ["tables"], scripts: modded },
      ...(builtIn.story && { stories: { fields: [...fields, "tables"], scripts: stories } }),
    };
  },
};

/** What the lives must show between them of the first version's rules, as `featuresOf` names it. */
function required({ actions, attributes, outings }: pet.Tables): string[] {
  const { causes, conditions, dirt, noises, refusals } = wordsFor("en");
  return [
    ...each("ended", causes),
    ...each("finished", actions),
    ...each("refused", refusals),
    ...each("condition-started", conditions),
    ...each("condition-ended", conditions).filter((feature) => !feature.endsWith("enrolled")),
    ...each("dirtied", dirt),
    ...each("swept", dirt),
    ...Object.values(outings).flatMap(({ windows }) =>
      Object.values(windows).flatMap(({ incidents }) => each("incident", incidents)),
    ),
    ...ATTRIBUTES.flatMap((name) => each(`band-changed ${name}`, attributes[name].bands)),
    ...pet.AGES.slice(1).map((age) => `grew ${age}`),
    ...WEATHERS.flatMap((weather) => [`weather-changed ${weather}`, `park in ${weather}`]),
    ...["sweep", "tv", "party", "park", "cachaca"].map((action) => `interrupted ${action}`),
    ...Object.keys(noises),
    ...["woke", "declined-school", "given seeded", "given snow", "full floor"],
  ];
}

/** No carer sends him on a date, and no careless player's rabbit lives long enough for one. */
function withDates({ day }: pet.State, input: pet.Input | undefined): pet.Input | undefined {
  return input?.action === "park" && day > 24 ? { ...input, action: "date" } : input;
}

/** Presses favourite buttons and any others, open or not, and in the end leaves him to himself. */
function careless(kind: string, options: pet.Options, presses = 250): Played {
  const dice = new Dice(seedRandom(options.seed ?? 0, 0));
  const [taste, longestWait] = [dice.pick(TASTES), dice.pick([10 * MINUTE, HOUR, 4 * HOUR])];
  return play(kind, options, (state, index) => {
    if (index >= presses) return { seconds: 120 * DAY };
    if (state.conditions.includes("asleep") && dice.between(1, 4) > 1) return { seconds: dice.between(1, 10) * HOUR };
    const { actions } = tablesOf(state);
    const anything = [...Object.keys(actions), ...COMMANDS, "nonsense"];
    const urgent = state.activity ? "interrupt" : dice.pick(COMMANDS);
    const isHeeded = availability(state, urgent).allowed && dice.flip();
    const action = isHeeded ? urgent : dice.pick(dice.between(1, 4) === 1 ? anything : taste);
    const lasts = actions[action]?.seconds ?? 0;
    const seconds = dice.pick([dice.between(0, lasts), lasts, lasts, lasts + dice.between(0, longestWait)]);
    return { action, seconds, ...(dice.between(1, 25) === 1 && { weather: dice.pick([...WEATHERS, "seeded"]) }) };
  });
}

/** Actions, a band and an outing of a modder's own, and a park that closes early. */
function newEntries(tables: pet.Tables): pet.Tables {
  const { actions, attributes, outings } = tables;
  const incidents = {
    "bar-fight": { luck: "bad", changes: { health: -15, alcohol: 70 }, starts: "hangover" },
  } as const;
  const bar = { closed: "closed", windows: { lunch: { from: "11:00", until: "15:00", incidents } } } as const;
  const manic = { from: 95, holds: ["nutrition"], urges: { hiccup: [20, 40], vomit: [60, 90] } } as const;
  return {
    ...tables,
    attributes: { ...attributes, mood: { ...attributes.mood, bands: { ...attributes.mood.bands, manic } } },
    actions: {
      ...actions,
      park: { menu: "leisure", seconds: 3 * HOUR, away: true, changes: { mood: 70 }, leaves: { runny: 30 } },
      bath: {
        menu: "hygiene",
        seconds: 90,
        changes: { lifespan: 5 },
        sets: { hygiene: 100 },
        eases: { diarrhoea: 60 },
      },
    },
    outings: { ...outings, park: bar },
  };
}

/** Attributes and a lifespan that drift upward, at rates that divide nothing. */
function risingDrift(tables: pet.Tables): pet.Tables {
  const { attributes, ages } = tables;
  const rising = (name: pet.Attribute, perDay: number): object => ({ [name]: { ...attributes[name], perDay } });
  return {
    ...tables,
    attributes: { ...attributes, ...rising("mood", 211), ...rising("health", 307), ...rising("study", 53) },
    ages: { ...ages, child: { ...ages.child, perDay: { lifespan: 37 } } },
  };
}

function shortLife(tables: pet.Tables): pet.Tables {
  return {
    ...tables,
    life: { lastDay: 4, startHours: 90, fadingHours: 30, invitationDay: 1, repeatMinutes: 600, weatherMinutes: 50 },
    body: { ...tables.body, droppingMinutes: 2, dirtyRoom: 1, sickness: { droppings: 2, minutes: 30 } },
  };
}
