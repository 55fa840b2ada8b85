// Whole lives, played by their inputs alone, for the tests beside this file.
import { Dice, seedRandom } from "@core/kit";
import { advance, availability, type Card, type Input, type Outcome, type State, tablesOf } from "../index.ts";
import { DAY, HOUR } from "../state/clock.ts";

export interface Taste {
  /** What he is sent to do on every visit, once his needs are met. */
  readonly likes?: readonly string[];
  /** The destiny, or the mark, that his answers aim at. Otherwise they are random. */
  readonly aim?: string;
  /** Whether his money goes on foods, hats and furniture that he has not had. */
  readonly shops?: boolean;
  readonly score?: number;
  /** Nobody gives him medicine. */
  readonly isReckless?: boolean;
}

type Give = (input: Input) => void;

const VISITS = [8.5, 14, 19];
const CARER_STREAM = 100;

/** Plays `state` to his death, changing it, and calls `stepped` after every input. */
export function live(state: State, taste: Taste = {}, stepped?: (state: State) => void): State {
  const dice = new Dice(seedRandom(state.seed, CARER_STREAM));
  const give: Give = (input) => {
    advance(state, input);
    stepped?.(state);
  };
  for (let midnight = 0; state.status === "playing"; midnight += DAY)
    for (const hour of VISITS) {
      give({ seconds: Math.max(0, midnight + hour * HOUR - state.time) });
      answer(state, taste, dice, give);
      visit(state, taste, give);
      if (taste.shops) shop(state, give);
    }
  return state;
}

function press(state: State, action: string, give: Give, score?: number): boolean {
  if (!availability(state, action).allowed) return false;
  give({ action, score: state.story && tablesOf(state).actions[action]?.minigame ? score : undefined });
  if (state.activity) give({ seconds: state.activity.endsAt - state.time });
  return true;
}

function visit(state: State, { likes = [], score, isReckless }: Taste, give: Give): void {
  const does = (action: string): boolean => press(state, action, give, score);
  const { attributes } = state;
  for (const action of ["accept-school", "glucose", ...(isReckless ? [] : ["medicine"]), "sweep"]) does(action);
  if (state.conditions.includes("thirsty")) does("water");
  for (let bowls = 0; bowls < 8 && attributes.nutrition < 61; bowls++) does("carrot-soup");
  if (attributes.discipline < 41) does("book");
  if (attributes.social < 41) does("call-friend");
  if (attributes.mood < 41) does("tv");
  if (attributes.health < 81 && !isReckless) does("brush-teeth");
  if (attributes.hygiene < 61) does("bath");
  const work = Object.entries(tablesOf(state).actions).flatMap(([id, { pays }]) => (pays ? id : []));
  for (const action of [...work, ...likes]) does(action);
}

function answer(state: State, { aim }: Taste, dice: Dice, give: Give): void {
  const cards = tablesOf(state).story?.cards ?? {};
  const { id = "", choices = [] } = state.dilemma ?? {};
  const open = cards[id]?.choices.filter((choice) => choices.includes(choice.id)) ?? [];
  if (open.length === 0) return;
  const best = Math.max(...open.map((choice) => worth(choice, cards, aim)));
  give({ choice: dice.pick(open.filter((choice) => worth(choice, cards, aim) === best)).id });
}

function worth({ marks, leans, next }: Outcome, cards: Readonly<Record<string, Card>>, aim?: string): number {
  if (!aim) return 0;
  const later = (next && cards[next.card]?.choices.map((choice) => worth(choice, cards, aim) / 2)) ?? [];
  return (marks?.includes(aim) ? 1000 : 0) + (leans?.[aim] ?? 0) + Math.max(0, ...later);
}

function shop(state: State, give: Give): void {
  const { actions, story } = tablesOf(state);
  for (const [id, { price, kind }] of Object.entries(actions))
    if (price && kind === "meal" && !state.habits[id]) press(state, id, give);
  for (const [id, { price, kind }] of Object.entries(story?.things ?? {})) {
    if (!state.story || state.story.things.includes(id) || state.story.money < price) continue;
    give({ buy: id });
    give(
      kind === "hat"
        ? { wear: id }
        : { place: { thing: id, at: { x: (60 * state.story.things.length) % 360, y: 20 } } },
    );
  }
}
