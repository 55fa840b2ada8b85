import { DIFFICULTIES, DIRECTIONS } from "@core/snake";
import * as match from "@core/snake/match";
import { ensureShown, type Played } from "./choosing.ts";
import { type Recorder, type Suite, within } from "./recording.ts";

const FIELDS = [
  ..."rules status cause winner round roundOver roundWinner drawsInARow arena roundSteps border borderIn".split(" "),
  ..."stepMs steps timeMs snakes items random events".split(" "),
];
const BOARD_FIELDS = within("board", "width height elements walls itemCells ice rings lasers saws blinkers");

const CANDIDATES = 600;
/** What the chosen matches must show between them, as `featuresOf` names it. */
const REQUIRED = [
  ..."wall self opponent head-on saw laser blinker lava".split(" ").map((cause) => `crashed ${cause}`),
  ..."apple golden ghost shield slow".split(" ").map((kind) => `ate ${kind}`),
  ..."reverse on-ice crashed round-over".split(" ").map((reason) => `refused ${reason}`),
  ...["cut saw", "cut laser", "cut lava", "teleported", "round-started", "ended rounds", "ended stalemate"],
];

/** Of many matches between careless CPUs, each that shows something that no earlier one did, and the start of every arena. */
export const SNAKE_MATCH: Recorder = {
  engine: match,
  suites(version: number): Record<string, Suite> {
    const rules = version as match.State["rules"];
    const shown = new Set<string>();
    const matches: Played[] = [];
    for (let seed = 0; seed < CANDIDATES && REQUIRED.some((feature) => !shown.has(feature)); seed++) {
      const played = carelessMatch(rules, seed);
      if ([...played.features].every((feature) => shown.has(feature) || !REQUIRED.includes(feature))) continue;
      for (const feature of played.features) shown.add(feature);
      matches.push(played);
    }
    ensureShown(REQUIRED, matches);
    const starts = match.ARENAS.flatMap((arena) =>
      ["wide", "tall"].map((shape) => ({
        name: `${arena}, ${shape}`,
        options: { rules, arena, shape, players: 4 },
        inputs: [{}],
      })),
    );
    return {
      matches: { fields: FIELDS, exempt: ["options", "board"], scripts: matches },
      arenas: { fields: [...FIELDS, ...BOARD_FIELDS], exempt: ["options", "board"], scripts: starts },
    };
  },
};

/** In the first, nobody steers. In the rest, a seat now and then presses a key that makes no sense. */
function carelessMatch(rules: match.State["rules"], seed: number): Played {
  const options: match.Options = {
    rules,
    seed,
    arena: "tour",
    players: 2 + (seed % 3),
    shape: seed % 2 === 0 ? "wide" : "tall",
    speed: (["normal", "slow", "fast"] as const)[seed % 3],
    wrap: seed % 4 === 3,
    roundsToWin: seed === 1 ? 2 : 1,
    apples: seed === 0 ? 0 : 1 + (seed % 5),
  };
  const state = match.createGame(options);
  const inputs: match.Input[] = [];
  const features = new Set<string>();
  while (state.status === "playing") {
    const turns = state.snakes.map((_, seat) => {
      const isSlip = (state.steps + 7 * seat) % 41 === 40 || state.roundOver;
      return (isSlip ? DIRECTIONS[state.steps % 4] : match.cpuTurn(state, seat, DIFFICULTIES[seed % 2])) ?? null;
    });
    const input = seed > 0 && turns.some((turn) => turn !== null) ? { turns } : {};
    inputs.push(input);
    match.advance(state, input);
    for (const feature of featuresOf(state)) features.add(feature);
  }
  return { name: `seed ${seed}`, options, inputs, features };
}

function featuresOf({ events, cause }: match.State): string[] {
  return events.map((event) => {
    if (event.type === "ended") return `ended ${cause}`;
    const detail =
      "cause" in event ? event.cause : "kind" in event ? event.kind : "reason" in event ? event.reason : "";
    return `${event.type} ${detail}`.trim();
  });
}
