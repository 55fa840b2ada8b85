import { tablesOf } from "@core/pet";
import { HOUR, type Home, MINUTE } from "./home.ts";
import { atRandom, forMoney, forPleasure, type Taste, toward } from "./tastes.ts";

/** Plays a life. It may stop early at `until`, at the end of the visit that passes it. */
export type Carer = (home: Home, until?: number) => void;

const VISIT_SECONDS = 15 * MINUTE;
const THREE_VISITS = [8.75, 14, 20];
/** A visit comes up to this much early or late. */
const SLACK_SECONDS = 45 * MINUTE;

interface Routine {
  readonly hours: readonly number[];
  /** The chance, in percent, of missing a visit. */
  readonly forgets?: number;
  /** How callers are answered. With `null` they never are. */
  readonly taste?: Taste | null;
  visit(home: Home, index: number): void;
}

function following({ hours, forgets = 0, taste = atRandom, visit }: Routine): Carer {
  return (home, until = Number.POSITIVE_INFINITY) => {
    for (const midnight of home.days()) {
      for (const [index, hour] of hours.entries()) {
        const isLongPast = midnight + hour * HOUR + 2 * HOUR < home.state.time;
        if (isLongPast || home.dice.between(1, 100) <= forgets) continue;
        home.arrive(midnight + hour * HOUR + home.dice.between(-SLACK_SECONDS, SLACK_SECONDS), VISIT_SECONDS);
        if (taste) home.answer(taste);
        visit(home, index);
        if (home.state.time >= until) return;
      }
    }
  };
}

/** What someone does who reads the bars and knows no figure from the tables: the most pressing need first. */
function lookAfter(home: Home, leastDiscipline = 41): void {
  const { state } = home;
  const { attributes } = state;
  home.press("accept-school");
  home.press("glucose");
  home.press("medicine");
  if (state.conditions.includes("thirsty") || state.conditions.includes("hangover")) home.press("water");
  while (attributes.discipline < leastDiscipline && home.press("book"));
  if (state.dirt.length > 0) home.press("sweep");
  while (attributes.nutrition < 61 && home.press(home.dice.pick(["carrot-soup", "carrot-soup", "bacon-soup", "milk"])));
  if (attributes.social < 41) home.pressAny(["call-friend", "social-network"]);
  if (attributes.mood < 41) home.pressAny(["ball", "tv", "book", "anime"]);
  if (attributes.health < 81) home.press("brush-teeth");
  if (attributes.hygiene < 61) home.press("bath");
}

/** Looks after him, does whatever else it has in mind, and may send him out on the way to the door. */
function caring(vice?: (home: Home, index: number) => void): Routine["visit"] {
  return (home, index) => {
    lookAfter(home);
    vice?.(home, index);
    if (index === 0) home.press("school");
    else if (index === 1 && work(home)) return;
    else if (home.dice.between(1, 4) === 1) home.press("park");
  };
}

/** Only a rabbit with a trade has anything that pays. */
function work(home: Home): boolean {
  return Object.entries(tablesOf(home.state).actions).some(([id, { pays }]) => pays && home.press(id));
}

/** Sensible care, with choices and an evening pastime that lead to some adult lives. */
function wanting(destinies: readonly string[], pastimes: readonly string[]): Carer {
  const visit = caring((home, index) => index === 2 && home.pressAny(pastimes));
  return following({ hours: THREE_VISITS, taste: toward(destinies), visit });
}

/** Keeps him alive and well, but never at school or at a book, and lets him have his screens. */
function indulgentVisit(home: Home): void {
  lookAfter(home, Number.NEGATIVE_INFINITY);
  for (const action of ["social-network", "anime", "social-network"]) home.press(action);
}

/** Gives no medicine and sets no rules, and sends him out whatever state he is in. */
function recklessVisit(home: Home): void {
  const { attributes } = home.state;
  while (attributes.nutrition < 61 && home.press("bacon-soup"));
  home.press("sweep");
  home.press("bath");
  home.pressAny(["anime", "social-network", "cachaca"]);
  home.pressAny(["park", "street", "bar"]);
}

const afternoon = (vice: (home: Home) => void): Routine["visit"] => caring((home, index) => index === 1 && vice(home));

export const CARERS = {
  sensible: following({ hours: THREE_VISITS, visit: caring() }),
  devoted: following({ hours: [8.75, 13.75, 15.5, 17.25, 19, 21], visit: caring() }),
  forgetful: following({ hours: THREE_VISITS, forgets: 33, visit: caring() }),
  "once a day": following({ hours: [19], visit: caring() }),
  drinker: following({
    hours: THREE_VISITS,
    visit: afternoon((home) => {
      while (home.state.attributes.alcohol < 61 && home.press("cachaca"));
    }),
  }),
  beater: following({ hours: THREE_VISITS, visit: afternoon((home) => home.pressAny(["slipper", "whip"])) }),
  absent: following({ hours: [], visit: caring() }),
  aloof: following({ hours: THREE_VISITS, taste: null, visit: caring() }),
  bookish: wanting(["scientist", "civil-servant"], ["study", "rpg"]),
  sporty: wanting(["footballer", "courier"], ["ball", "street"]),
  vain: wanting(["influencer", "singer"], ["perfume", "invite-friend"]),
  streetwise: wanting(["politician", "barfly"], ["call-friend", "tv"]),
  miser: following({ hours: THREE_VISITS, taste: forMoney, visit: caring() }),
  spendthrift: following({ hours: THREE_VISITS, taste: forPleasure, visit: caring((home) => home.shop()) }),
  indulgent: following({ hours: THREE_VISITS, visit: indulgentVisit }),
  reckless: following({ hours: THREE_VISITS, visit: recklessVisit }),
} satisfies Record<string, Carer>;

/** Misses some visits, and at the others tries a little of everything, well or badly. Golden runs are made of this. */
export const dabbler: Carer = following({
  hours: THREE_VISITS,
  forgets: 25,
  visit(home): void {
    lookAfter(home);
    if (home.dice.between(1, 6) === 1) home.shop();
    const { actions } = tablesOf(home.state);
    const open = Object.keys(actions).filter((id) => actions[id]?.menu !== "discipline" && home.can(id));
    if (open.length > 0) home.press(home.dice.pick(open), home.dice.between(0, 100));
  },
});

/** Presses one button only, in a rhythm that the seed picks: bursts on three visits, or all day, hourly or more often. */
export function masher(action: string): Carer {
  const press = (home: Home, times: number): void => {
    home.press("accept-school");
    for (let left = times; left > 0 && home.press(action); ) left--;
  };
  const allDay =
    (minutes: number): Carer =>
    (home): void => {
      for (const midnight of home.days()) {
        for (let second = 8 * HOUR; second < 22 * HOUR && home.isAlive; second += minutes * MINUTE) {
          home.arrive(midnight + second, MINUTE);
          press(home, 1);
        }
      }
    };
  const rhythms = [
    following({ hours: THREE_VISITS, taste: null, visit: (home) => press(home, 12) }),
    allDay(61),
    allDay(20),
  ];
  return (home) => home.dice.pick(rhythms)(home);
}
