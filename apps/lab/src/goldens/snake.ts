import { Dice, seedRandom } from "@core/kit";
import * as snake from "@core/snake";
import { createAutopilot, createPerfectPlayer } from "@core/snake/bots";
import { ensureShown, type Played, withNovelties } from "./choosing.ts";
import { type Recorder, type Script, type Suite, within } from "./recording.ts";

const { advance, createGame, DIFFICULTIES, DIRECTIONS, step } = snake;
type Options = snake.Options;
type State = snake.State;
type Player = (state: State) => snake.Direction | undefined;

const BODY_FIELDS = "body heading pendingTurn apples shield slowMs ghostMs doubleMs ghostHeldSteps";
export const ARENA_FIELDS: readonly string[] = [
  ..."rules seed mode difficulty powerUps status cause score stage goal stepMs steps timeMs items random events".split(
    " ",
  ),
  ...within("snake", BODY_FIELDS),
  ...within("opponent", BODY_FIELDS),
  ...within("room", "step portalOpen posts beetles spectre meteors"),
  ...within("board", "width height walls"),
];
const JOURNEY_FIELDS = [
  ...ARENA_FIELDS,
  ...within("board", "number elements intensity goal entry portal posts itemCells ice rings lasers turret saws"),
  ...within("board", "blinkers lava meteors blackout beetles spectre rival"),
];

/** How many games of each kind are played, to choose from. */
const CANDIDATES = 3000;
/** What the chosen games must show between them, as `featuresOf` names it. */
const REQUIRED = [
  ..."wall post self opponent head-on saw laser turret blinker lava meteor beetle spectre rival"
    .concat(" board-full apples opponent-crashed both-crashed")
    .split(" ")
    .map((cause) => `ended ${cause}`),
  ...snake.ITEM_KINDS.map((kind) => `ate player ${kind}`),
  ...["ate opponent apple", "refused reverse", "refused on-ice", "refused game-over", "cut player portal"],
  ...["teleported", "post-grew", "spectre-stunned", "beetle-burned", "rival-downed", "pending turn", "ghost held"],
];

/** Long climbs by the autopilot, and of many careless games, each that shows something that no earlier one did. */
export const SNAKE: Recorder = {
  engine: snake,
  suites(version: number): Record<string, Suite> {
    const rules = version as State["rules"];
    const journey = withNovelties(climbs(rules), CANDIDATES, (seed) => carelessJourney(rules, seed));
    const arenas = withNovelties(arenaRuns(rules), CANDIDATES, (seed) => carelessArena(rules, seed));
    ensureShown(REQUIRED, [...journey, ...arenas]);
    return {
      journey: { fields: JOURNEY_FIELDS, scripts: journey },
      stages: { fields: JOURNEY_FIELDS, scripts: firstSteps(rules) },
      arenas: { fields: ARENA_FIELDS, scripts: arenas },
    };
  },
};

function climbs(rules: State["rules"]): Played[] {
  return DIFFICULTIES.map((difficulty, seed) =>
    play("a climb", { rules, mode: "journey", difficulty, seed }, createAutopilot(), ({ stage }) => stage > 36),
  );
}

/** A step in each of many stages, which pins the generator. */
function firstSteps(rules: State["rules"]): Script[] {
  return Array.from({ length: 300 }, (_, seed) => {
    const startStage = 1 + (seed % 60);
    return { name: `stage ${startStage} of seed ${seed}`, options: { rules, seed, startStage }, inputs: [{}] };
  });
}

function arenaRuns(rules: State["rules"]): Played[] {
  const long = (["classic", "levels", "versus"] as const).flatMap((mode) =>
    DIFFICULTIES.map((difficulty, seed) =>
      play("a long run", { rules, mode, difficulty, seed }, createAutopilot(), ({ steps }) => steps === 1500),
    ),
  );
  const boards = [
    { width: 6, height: 6 },
    { width: 5, height: 7 },
  ].map((board) => play("a full board", { rules, mode: "classic", board }, createPerfectPlayer(), () => false));
  const wide = { rules, mode: "classic", board: { width: 100, height: 37 }, startLength: 200 } as const;
  return [...long, ...boards, play("a wide board", wide, createAutopilot(), ({ steps }) => steps === 300)];
}

function carelessJourney(rules: State["rules"], seed: number): Played {
  const dice = new Dice(seedRandom(seed, 0));
  const startStage = seed % 50 === 0 ? 1_000_000 + seed : dice.between(1, 45);
  const options = { rules, mode: "journey", startStage, ...variety(dice, seed) } as const;
  const isDone = ({ stage, steps }: State): boolean => steps === 200 || stage > startStage + 1;
  return play("careless", options, careless(dice), isDone);
}

function carelessArena(rules: State["rules"], seed: number): Played {
  const dice = new Dice(seedRandom(seed, 0));
  const mode = dice.pick(["classic", "levels", "versus", "versus", "versus"] as const);
  const options = { rules, mode, startStage: mode === "versus" ? 1 : dice.between(1, 20), ...variety(dice, seed) };
  return play("careless", options, careless(dice), ({ steps }) => steps === 250);
}

function variety(dice: Dice, seed: number): Options {
  const startLength = dice.pick([1, 4, 4, 12, 45]);
  return { seed, difficulty: dice.pick(DIFFICULTIES), startLength, powerUps: dice.between(0, 5) > 0 };
}

/** Goes for the nearest item, or for the other snake. It looks one step ahead, when it looks at all. */
function careless(dice: Dice): Player {
  const [blindOneIn, picksFights] = [dice.pick([8, 40, 400]), dice.between(0, 3) === 0];
  return (state) => {
    if (dice.between(1, blindOneIn) === 1) return dice.pick(DIRECTIONS);
    const { board, items, opponent, room } = state;
    const exit = room?.portalOpen && "portal" in board ? board.portal[1] : undefined;
    const goal = (picksFights ? opponent?.body[0] : undefined) ?? items.at(-1)?.cell ?? exit ?? 0;
    const cost = (turn: snake.Direction): number => {
      const { status, stage, snake: moved } = step(state, { turn });
      if (status !== "playing") return picksFights && status === "draw" ? -1 : 1e6;
      const [head, { width }] = [moved.body[0], board];
      const away =
        Math.abs((head % width) - (goal % width)) + Math.abs(Math.floor(head / width) - Math.floor(goal / width));
      return stage > state.stage ? -1 : away;
    };
    return DIRECTIONS.map((turn) => ({ turn, cost: cost(turn) })).sort((a, b) => a.cost - b.cost)[0]?.turn;
  };
}

function play(kind: string, options: Options, player: Player, isDone: (state: State) => boolean): Played {
  const state = createGame(options);
  const inputs: snake.Input[] = [];
  const features = new Set<string>();
  const give = (input: snake.Input): void => {
    inputs.push(input);
    advance(state, input);
    for (const feature of featuresOf(state)) features.add(feature);
  };
  while (state.status === "playing" && !isDone(state)) {
    const turn = player(state);
    give(turn === state.snake.heading && !state.snake.pendingTurn ? {} : { turn });
  }
  if (state.status !== "playing") give({ turn: "up" });
  const name = `${kind}: ${state.mode}, ${state.difficulty}, seed ${state.seed}, ${state.cause ?? "unfinished"}`;
  return { name, options, inputs, features };
}

/** What a step shows, each alone and with its mode. An element counts once for each difficulty, intensity, partner and mishap. */
function featuresOf({ mode, difficulty, status, board, snake: player, events }: State): string[] {
  const happenings = events.map((event) =>
    Object.entries(event)
      .flatMap(([, value]) => (typeof value === "string" ? [value] : []))
      .join(" "),
  );
  if (player.pendingTurn) happenings.push("pending turn");
  if (player.ghostHeldSteps > 0) happenings.push("ghost held");
  if (status !== "playing") happenings.push(`${status} ${events.at(-1)?.type} on ${difficulty}`);
  const features = happenings.flatMap((happening) => [happening, `${mode} ${happening}`]);
  if (!("elements" in board)) return features;
  const cleared = happenings.includes("portal-opened") ? [difficulty, board.intensity, ...board.elements] : [];
  const mishaps = happenings.filter((happening) => /^(ended|cut|shielded|ghost|pending|rival)/.test(happening));
  return [...features, ...board.elements.flatMap((id) => [...cleared, ...mishaps].map((detail) => `${id} ${detail}`))];
}
