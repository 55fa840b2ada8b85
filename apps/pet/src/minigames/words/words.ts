type Lines = readonly string[];

export interface About {
  readonly title: string;
  readonly howTo: { readonly touch: string; readonly keys: string };
  /** For a dreadful, a poor, a good and a superb score. */
  readonly verdicts: readonly [string, string, string, string];
  readonly lines: { readonly opening: Lines };
}

/** `shouts` are lettered in the picture, and `lines` are said beside it. */
interface Game<Shout extends string, Line extends string> extends About {
  readonly shouts: Readonly<Record<Shout, string>>;
  readonly lines: Readonly<Record<Line | "opening", Lines>>;
}

type Kick = "goal" | "saved" | "post" | "over" | "wide" | "dog" | "too-late" | "owl" | "can" | "tyre";
type Hazard = "lamp-post" | "manhole" | "sergeant";

export interface MinigameWords {
  readonly start: string;
  readonly resume: string;
  readonly pause: string;
  readonly skip: string;
  readonly done: string;
  readonly score: string;
  readonly usual: string;
  readonly best: string;
  readonly newBest: string;
  readonly gain: string;
  readonly pay: string;
  readonly penalties: Game<Kick | "weak", Kick | "weak">;
  readonly scrub: Game<"stung" | "tickled" | "fled" | "dived", "stung" | "tickled" | "fled" | "dived">;
  readonly market: Game<"splattered" | "frenzy", "tomato" | "fish" | "egg" | "watermelon" | "pastel" | "frenzy">;
  readonly samba: Game<"perfect" | "early" | "late" | "missed" | "stray", "joined" | "lost" | "full">;
  readonly "walk-home": Game<
    Hazard | `ask-${Hazard}` | "passed" | "fell" | "hiccuped",
    Hazard | `past-${Hazard}` | "fell"
  >;
}
