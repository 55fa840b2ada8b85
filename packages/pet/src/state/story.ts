import type { RandomState } from "@core/kit";
import type { Spot } from "./floor.ts";

export interface Dilemma {
  /** The id of a card. */
  readonly id: string;
  /** The ids of the choices that are open now. */
  readonly choices: readonly string[];
}

export interface Answer {
  readonly time: number;
  readonly card: string;
  /** `null` if the dilemma lapsed. */
  readonly choice: string | null;
}

/** His story so far. It is replaced, never changed. */
export interface Story {
  /** In reais. Below 0 he is in debt. */
  readonly money: number;
  /** The kind of teenager that he is or was. */
  readonly teen: string | null;
  /** The vice that he was born with. */
  readonly vice: string | null;
  /** Set at his death, unless no ending fits it. */
  readonly ending: string | null;
  /** The hats and furniture that he owns, the hat that he has on, and where each piece in the room stands. */
  readonly things: readonly string[];
  readonly hat: string | null;
  readonly placed: Readonly<Record<string, Spot>>;
  /** Each change of hat, oldest first, so that he can be drawn as he was. Of those in one hour, only the last. */
  readonly worn: readonly { readonly time: number; readonly hat: string | null }[];
  readonly marks: readonly string[];
  /** His points toward each destiny. */
  readonly leanings: Readonly<Record<string, number>>;
  /** Every dilemma that is over, oldest first. */
  readonly answers: readonly Answer[];
  /** The consequences on their way, soonest first. */
  readonly coming: readonly { readonly card: string; readonly at: number }[];
  /** When the dilemma that is open lapses. */
  readonly lapsesAt: number | null;
  /** The earliest that the next caller may come, and the day of the last. */
  readonly nextCallAt: number;
  readonly lastCallDay: number;
  /** The last day on which he had his pocket money. */
  readonly paidDay: number;
  /** His best score at each minigame. */
  readonly bests: Readonly<Record<string, number>>;
  /** A stream of its own, so that his story never shifts a draw of his life. */
  readonly random: RandomState;
}

/** The hat on his head and the furniture in the room. */
export function thingsInUse({ things, hat, placed }: Story): string[] {
  return things.filter((thing) => thing === hat || Object.hasOwn(placed, thing));
}

/** Does nothing to a life that has no story. */
export function changeStory(owner: { story?: Story }, change: (story: Story) => Partial<Story>): void {
  if (owner.story) owner.story = { ...owner.story, ...change(owner.story) };
}
