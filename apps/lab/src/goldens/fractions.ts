import * as fractions from "@core/fractions";
import { Dice, seedRandom } from "@core/kit";
import { withCalls } from "@core/tooling/contract/golden-calls";
import { ensureShown, type Played, withNovelties } from "./choosing.ts";
import type { Recorder, Script, Suite } from "./recording.ts";

const { advance, CURRICULUM, cloneState, createGame, generateQuestions, WORLD, YEARS } = fractions;
type Input = fractions.Input;
type Options = fractions.Options;
type State = fractions.State;
type Rules = State["rules"];
type Player = (state: State) => Input;

const FIELDS = [
  "rules seed questions startingLives status cause tick score lives questionIndex answers lockTicks cameraX events",
  "practice.skills practice.count practice.asked practice.rungs practice.reviews",
  "duck.x duck.y duck.width duck.height duck.vx duck.vy duck.facing duck.grounded",
  "duck.lateJumpTicks duck.earlyJumpTicks duck.launchPad",
].flatMap((line) => line.split(" "));

const PADS = [0, 1, 2] as const;
const LEVELS = [1, 2, 3] as const;
/** How many games of each kind are played, to choose from. */
const CANDIDATES = { island: 400, practice: 1500 };

const TEACHERS_QUESTIONS: readonly fractions.Question[] = [
  { prompt: "Quanto é a metade de 6?", options: ["2", "3", "12"], answer: 1, hint: "" },
  {
    prompt: "Que parte da “pizza” está pintada?",
    figure: { shape: "pie", fractions: [{ numerator: 3, denominator: 8 }], signs: [], joined: 2 },
    options: ["3/5", "5/8", "3/8"],
    answer: 2,
    hint: "Conte todas as fatias.",
    skill: "pizzas",
    kind: "fatias",
    level: 2,
    feedback: ["Conte as pintadas também.", "", "Isso!"],
    misconceptions: ["part-to-part", "a da turma", null],
  },
];

/** What the games on the island must show between them, as `featuresOf` names it. */
const ISLAND_FEATURES = [
  ...[1, 3].flatMap((lives) => ["wrong-answer", "fell"].map((cause) => `ended ${cause} with ${lives} lives`)),
  ...[1, 3, null].flatMap((lives) => [`ended all-answered with ${lives} lives`, `fell with ${lives} lives`]),
  ...["just-respawned", "no-such-pad", "still-playing", "game-over"].map((reason) => `refused ${reason}`),
  ...PADS.flatMap((pad) => ["picked", "landed on"].flatMap((how) => [`${how} ${pad} right`, `${how} ${pad} wrong`])),
  ...WORLD.platforms.map((_, index) => `stood on platform ${index}`),
  ...["late jump", "early jump", "restarted when won", "restarted when lost", "left edge", "right edge", "pit wall"],
  ...["jumped through a platform to a pad", "dropped from a platform to a pad", "a teacher's questions won"],
];

/** Of many careless games, each that shows something that no earlier one did; and a sheet of every skill and level. */
export const FRACTIONS: Recorder = {
  engine: withCalls(fractions),
  suites(version: number): Record<string, Suite> {
    const rules = version as Rules;
    const sheets = sheetsOf(rules);
    const island = withNovelties([], CANDIDATES.island, (seed) => islandGame(rules, seed));
    const practice = withNovelties([], CANDIDATES.practice, (seed) => practiceGame(rules, seed));
    ensureShown(ISLAND_FEATURES, island);
    ensureShown(practiceFeatures(sheets), practice);
    const calls = sheets.map((argument) => ({
      name: `${argument.skill}${argument.year ? `, year ${argument.year}` : ""}, level ${argument.level ?? "climbing"}, seed ${argument.seed}`,
      options: { call: "generateQuestions", argument },
      inputs: [{}],
    }));
    return {
      island: { fields: FIELDS, scripts: island },
      practice: { fields: FIELDS, scripts: practice.filter((game) => !hasYear(game)) },
      // A state has this field only if a year was chosen.
      ...(practice.some(hasYear) && {
        years: { fields: [...FIELDS, "practice.year"], scripts: practice.filter(hasYear) },
      }),
      sheets: { fields: ["result"], scripts: calls },
    };
  },
};

function hasYear({ options }: Script): boolean {
  return (options as Options).practice?.year !== undefined;
}

function skillsOf(rules: Rules): readonly fractions.Skill[] {
  return createGame({ rules, practice: {} }).practice?.skills ?? [];
}

/** Rules 1 have no years. */
function yearsOf(rules: Rules, skill: fractions.Skill): fractions.Year[] {
  const codes = rules === 1 ? [] : CURRICULUM[skill].codes;
  return YEARS.filter((year) => codes.some((code) => code.startsWith(`EF0${year}`)));
}

function sheetsOf(rules: Rules): fractions.GenerateOptions[] {
  return skillsOf(rules).flatMap((skill, seed) => [
    ...LEVELS.map((level) => ({ rules, skill, level, seed, count: 400 })),
    { rules, skill, seed: 0xffff_ffff - seed, count: 50 },
    ...yearsOf(rules, skill).map((year) => ({ rules, skill, year, seed, count: 150 })),
  ]);
}

/** Every kind that the sheets have, answered both ways at each of its levels, and reviewed. */
function practiceFeatures(sheets: readonly fractions.GenerateOptions[]): string[] {
  const ofKinds = sheets
    .flatMap((sheet) => generateQuestions(sheet))
    .flatMap(({ skill, kind, level }) =>
      [`${level} right`, `${level} wrong`, "reviewed"].map((how) => `${skill} ${kind} ${how}`),
    );
  const ofRounds = ["restarted when won", "restarted when lost", "early review", "review after a restart"];
  return [...new Set(ofKinds), ...ofRounds, "lowest rung", "highest rung", "second miss", "nine skills in one round"];
}

function islandGame(rules: Rules, seed: number): Played {
  const dice = new Dice(seedRandom(seed, 0));
  const questions = seed % 5 === 4 ? { questions: TEACHERS_QUESTIONS } : {};
  const lives = dice.pick([{}, { lives: 1 }, { lives: null }]);
  const player = seed % 4 === 0 ? answering(dice, dice.pick([2, 50])) : roaming(dice);
  return play(`island, seed ${seed}`, { rules, ...questions, ...lives }, player, seed % 4 === 0 ? 300 : 1200);
}

function practiceGame(rules: Rules, seed: number): Played {
  const dice = new Dice(seedRandom(seed, 1));
  const skills = [...new Set([dice.pick(skillsOf(rules)), dice.pick(skillsOf(rules))].slice(dice.between(0, 1)))];
  const isPlain = seed % 300 === 0;
  const years = skills.flatMap((skill) => yearsOf(rules, skill));
  const year = years.length > 0 && dice.flip() ? { year: dice.pick(years) } : {};
  const practice = isPlain ? {} : { skills, ...year, level: dice.pick(LEVELS), count: dice.between(2, 5) };
  const options = { rules, seed, practice, ...dice.pick([{}, {}, {}, { lives: 2 }]) };
  return play(
    `practice, seed ${seed}`,
    options,
    answering(dice, dice.pick(isPlain ? [3, 50] : [2, 3])),
    isPlain ? 600 : 280,
  );
}

/** Picks a pad as soon as it may, and plays again when the game ends. */
function answering(dice: Dice, wrongOneIn: number): Player {
  return ({ status, lockTicks, questions, questionIndex }) => {
    if (status !== "playing") return { restart: true };
    if (lockTicks > 0) return {};
    const right = questions[questionIndex]?.answer;
    const isWrong = dice.between(1, wrongOneIn) === 1;
    return { pick: isWrong ? dice.pick(PADS.filter((pad) => pad !== right)) : right };
  };
}

/** Holds a direction for a while, mostly to the right, and now and then presses something, allowed or not. */
function roaming(dice: Dice): Player {
  const [jumpOneIn, pressOneIn] = [dice.pick([12, 40, 300]), dice.pick([150, 2000])];
  const holds: Input[] = [
    ...Array(dice.pick([3, 9])).fill({ right: true }),
    { left: true },
    {},
    { left: true, right: true },
  ];
  const presses = [...PADS.map((pick) => ({ pick })), { pick: 3 as fractions.PadIndex }, { restart: true }];
  let held: Input = {};
  return ({ status }) => {
    if (dice.between(1, 25) === 1) held = dice.pick(holds);
    if (status !== "playing" && dice.between(1, 10) === 1) return { restart: true };
    if (dice.between(1, pressOneIn) === 1) return { ...held, ...dice.pick(presses) };
    return dice.between(1, jumpOneIn) === 1 ? { ...held, jump: true } : held;
  };
}

function play(name: string, options: Options, player: Player, steps: number): Played {
  const state = createGame(options);
  const features = new Set<string>();
  const inputs = Array.from({ length: steps }, () => {
    const [before, input] = [cloneState(state), player(state)];
    advance(state, input);
    for (const feature of featuresOf(before, input, state)) features.add(feature);
    if (options.questions && state.status === "won") features.add("a teacher's questions won");
    return input;
  });
  return { name, options, inputs, features };
}

/** What one step shows. */
function featuresOf(before: State, input: Input, state: State): string[] {
  const ofEvents = state.events.flatMap((event) => {
    if (event.type === "refused") return `refused ${event.reason}`;
    if (event.type === "restarted") return `restarted when ${before.status}`;
    if (event.type === "answered") return answerFeatures(before, input, event);
    if (state.practice) return [];
    if (event.type === "ended") return `ended ${event.cause} with ${state.startingLives} lives`;
    if (event.type === "fell") return `fell with ${state.startingLives} lives`;
    if (event.type !== "jumped") return [];
    return input.jump ? (before.duck.grounded ? "jump" : "late jump") : "early jump";
  });
  return [...ofEvents, ...(state.practice ? progressFeatures(before, state) : placeFeatures(before, input, state))];
}

function answerFeatures(before: State, input: Input, { pick, correct }: Omit<fractions.Answer, "tick">): string[] {
  const { practice, questions, questionIndex, answers, duck } = before;
  const result = correct ? "right" : "wrong";
  if (practice) {
    const { skill, kind, level } = questions[questionIndex] ?? {};
    const isFirst = answers.at(-1)?.questionIndex !== questionIndex;
    return [isFirst ? `${skill} ${kind} ${level} ${result}` : correct ? "second try" : "second miss"];
  }
  if (input.pick === pick) return [`picked ${pick} ${result}`];
  const isUnderPlatform = pick === 1 && duck.x + duck.width > (WORLD.platforms[2]?.x ?? 0);
  const route =
    duck.launchPad === null ? "dropped from a platform" : isUnderPlatform ? "jumped through a platform" : "jumped";
  return [`landed on ${pick} ${result}`, `${route} to a pad`];
}

function placeFeatures(before: State, input: Input, { duck }: State): string[] {
  const feet = duck.y + duck.height;
  const platform = WORLD.platforms.findIndex(({ x, y, width }) => y === feet && duck.x >= x && duck.x < x + width);
  return shown({
    [`stood on platform ${platform}`]: duck.grounded && platform >= 0,
    "left edge": duck.x === 0,
    "right edge": duck.x === WORLD.width - duck.width,
    "pit wall": feet > WORLD.ground.y && Boolean(input.left && !input.right) && duck.x === before.duck.x,
  });
}

function progressFeatures(before: State, { practice, questions, questionIndex }: State): string[] {
  if (!practice || practice.asked === before.practice?.asked) return [];
  const { skill, kind } = questions[questionIndex] ?? {};
  const [review] = practice.reviews;
  const isReview = review !== undefined && review.skill === skill && review.kind === kind;
  return shown({
    [`${skill} ${kind} reviewed`]: isReview,
    "early review": isReview && review.due >= practice.asked,
    "review after a restart": isReview && questionIndex === 0,
    "lowest rung": practice.rungs.includes(0),
    "highest rung": practice.rungs.includes(11),
    "nine skills in one round": new Set(questions.map((question) => question.skill)).size === 9,
  });
}

function shown(features: Record<string, boolean>): string[] {
  return Object.keys(features).filter((feature) => features[feature]);
}
