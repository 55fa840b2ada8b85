import { Dice, seedRandom } from "@core/kit";
import { type Minigame, type MinigameState, market, penalties, samba, scrub, walkHome } from "@core/pet/minigames";
import type { Recorder, Script, Suite } from "./recording.ts";

const CANDIDATES = 200;

type Wild = (dice: Dice) => object;

const way = (dice: Dice): number => dice.between(-1, 1);
const pointing = (dice: Dice): object =>
  dice.flip() ? { pointer: { x: dice.between(20, 460), y: dice.between(90, 380) } } : { across: way(dice) };

/** Of many careless games, each that shows an event that no earlier one did. */
function recorder(game: Minigame<MinigameState, unknown>, events: string, wild: Wild): Recorder {
  return {
    engine: game,
    suites(rules: number): Record<string, Suite> {
      const missing = new Set(events.split(" "));
      const scripts: Script[] = [];
      for (let seed = 0; seed < CANDIDATES && missing.size > 0; seed++) {
        const options = { rules: rules as 1, seed, alcohol: (seed * 37 + 60) % 101 };
        const [state, dice, before] = [game.createGame(options), new Dice(seedRandom(seed, 1)), missing.size];
        const inputs: object[] = [];
        for (let input = {}; state.status === "playing"; inputs.push(input)) {
          if (dice.between(0, 17) === 0) input = wild(dice);
          game.advance(state, input);
          for (const { type } of state.events) missing.delete(type);
        }
        if (missing.size < before) scripts.push({ name: `seed ${seed}`, options, inputs });
      }
      if (missing.size > 0) throw new Error(`No game showed: ${[...missing].join(", ")}`);
      return { games: { fields: Object.keys(game.createGame()), scripts } };
    },
  };
}

export const PET_MINIGAMES = {
  "pet-minigames/penalties": recorder(
    penalties,
    "bullseye goal saved post over wide dog too-late keeper-moved",
    (dice) => ({
      ...pointing(dice),
      down: way(dice),
      kick: dice.between(0, 4) === 0,
    }),
  ),
  "pet-minigames/scrub": recorder(scrub, "cleaned fled stung tickled dived surfaced", (dice) => ({
    ...(dice.between(0, 2) === 0 ? pointing(dice) : {}),
    down: dice.flip() ? 0 : way(dice),
    rub: true,
  })),
  "pet-minigames/market": recorder(market, "caught dropped splattered dodged", pointing),
  "pet-minigames/samba": recorder(samba, "perfect early late missed stray", (dice) => ({
    thumb: dice.flip(),
    slap: dice.flip(),
  })),
  "pet-minigames/walk-home": recorder(walkHome, "passed blundered fell hiccuped", (dice) => ({ across: way(dice) })),
} satisfies Record<string, Recorder>;
