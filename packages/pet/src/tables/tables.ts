import type {
  Age,
  Ailment,
  Attribute,
  Cause,
  Changes,
  Condition,
  DirtKind,
  Menu,
  Passing,
  Reason,
  Urge,
  Weather,
} from "./names.ts";

/**
 * Something that is true of Pingo or is not: a condition (`sick`), a band (`mood.angry`), `age.old` or `weather.rain`.
 * A story adds `teen.nerd`, `destiny.singer`, `vice.booze`, `owns.sofa`, `wears.crown` and `mark.engaged`.
 */
export type Fact = string;

/** Entries by id. An id is lower-case letters, digits and hyphens. */
export type Entries<Entry> = Readonly<Record<string, Entry>>;

/** What a band, a condition, an age or the weather does to him for as long as it lasts. */
export interface Effect {
  /** Drift over 24 waking hours, on top of each attribute's own. */
  readonly perDay?: Changes;
  /** Attributes that do not drift at all. */
  readonly holds?: readonly Attribute[];
  /** What he is said to have died of, if this was draining his health the fastest. */
  readonly cause?: Cause;
  readonly forbids?: { readonly reason: Reason; readonly actions: readonly string[] };
  /** Added to the changes of these actions. */
  readonly alters?: Entries<Changes>;
  /** The fewest and most minutes between one and the next. */
  readonly urges?: { readonly [Name in Urge]?: readonly [number, number] };
}

export interface Band extends Effect {
  /** Its lowest value. It reaches up to the next band. */
  readonly from: number;
  readonly starts?: "coma" | "expelled";
  readonly ends?: "expelled";
  /** Drinking his way into this band, or further into it, earns a hangover the next day. */
  readonly binge?: boolean;
}

export interface AttributeTable {
  readonly min: number;
  readonly max: number;
  readonly start: number;
  /** Drift over 24 waking hours: -96 is a point lost every 15 minutes. */
  readonly perDay: number;
  /** Applied once, on waking. */
  readonly night: number;
  readonly bands: Entries<Band>;
}

export interface Action {
  readonly menu: Menu;
  /** How long it lasts. Sweeping lasts until the floor is clean, and spends this long on each piece of dirt. */
  readonly seconds: number;
  readonly changes: Changes;
  /** Meals and drinks never pall, and a drink ends in a burp. */
  readonly kind?: "meal" | "drink" | "sweep";
  readonly away?: boolean;
  /** Refused unless one of these facts holds. */
  readonly needs?: { readonly reason: Reason; readonly anyOf: readonly Fact[] };
  /** The reason given for refusing it a second time in a day. */
  readonly oncePerDay?: Reason;
  readonly droppings?: number;
  /** The chance, in percent, that it gives him diarrhoea. */
  readonly upsets?: number;
  readonly leaves?: { readonly [Kind in DirtKind]?: number };
  readonly cures?: readonly Ailment[];
  /** Minutes taken off a passing ailment. */
  readonly eases?: { readonly [Name in Passing]?: number };
  readonly sets?: { readonly [Name in Attribute]?: number };
  /** What he is said to have died of, if this kills him. */
  readonly cause?: Cause;
  /** Where he is seen while he is away. */
  readonly place?: string;
  /** The minigame whose score may scale its gains and its pay. */
  readonly minigame?: string;
  /** Reais taken when it starts, and reais given when it ends. */
  readonly price?: number;
  readonly pays?: number;
  /** Points toward each destiny, for the first time that he finishes it in a day. */
  readonly leans?: Entries<number>;
  /** Marks that it leaves on his story. */
  readonly marks?: readonly string[];
}

/** Something that happens to him on an outing. */
export interface Incident {
  readonly luck: "good" | "bad";
  readonly changes: Changes;
  readonly starts?: Ailment;
  /** Reais that he gains or, below 0, loses. */
  readonly money?: number;
}

export interface OutingWindow {
  /** The first and last minute at which he can set off, as "08:00". */
  readonly from: string;
  readonly until: string;
  readonly incidents: Entries<Incident>;
}

/** A place that he cannot be called back from. It is open during its windows, which may overlap. */
export interface Outing {
  readonly closed: Reason;
  readonly windows: Entries<OutingWindow>;
}

/** Shown while any of its facts holds. Earlier cues come first. */
export interface Cue {
  readonly id: string;
  readonly when: readonly Fact[];
}

export interface Message extends Cue {
  /** The menu that holds the remedy. */
  readonly menu?: Menu;
  /** His life is in danger, and nothing else is worth saying. */
  readonly urgent?: boolean;
}

/** Every figure of the game's balance, as plain JSON. */
export interface Tables {
  readonly version: 1;
  readonly attributes: Readonly<Record<Attribute, AttributeTable>>;
  readonly actions: Entries<Action>;
  /** By the id of the action that goes there. */
  readonly outings: Entries<Outing>;
  readonly conditions: { readonly [Name in Condition]?: Effect };
  readonly ages: Readonly<Record<Age, Effect & { readonly fromDay: number }>>;
  /** A kind of weather is drawn in proportion to its weight. */
  readonly weather: Readonly<Record<Weather, Effect & { readonly weight: number }>>;
  readonly life: {
    readonly lastDay: number;
    /** The lifespan that he is born with. */
    readonly startHours: number;
    /** He is `fading` with this many hours left. */
    readonly fadingHours: number;
    readonly invitationDay: number;
    /** An action palls if he has done it this recently. */
    readonly repeatMinutes: number;
    readonly weatherMinutes: number;
  };
  readonly body: {
    readonly droppingMinutes: number;
    /** Pieces of dirt that make a `dirty-room`. */
    readonly dirtyRoom: number;
    /** This many droppings on the floor for this long make him sick. */
    readonly sickness: { readonly droppings: number; readonly minutes: number };
    /** How long each passing ailment lasts. */
    readonly minutes: Readonly<Record<Passing, number>>;
    readonly vomit: Changes;
  };
  /** The first that holds is how he looks when idle. */
  readonly poses: readonly Cue[];
  /** Every one that holds is drawn on top of him. */
  readonly overlays: readonly Cue[];
  readonly messages: readonly Message[];
  /** Without it, or under rules 1, he has no callers, money or destiny. */
  readonly story?: StoryTables;
}

/** Attributes, and his money in reais. */
export type Levels = { readonly [Name in Attribute | "money"]?: number };

/** Holds when every part that is given does. */
export interface Requirement {
  readonly anyOf?: readonly Fact[];
  readonly allOf?: readonly Fact[];
  readonly noneOf?: readonly Fact[];
  readonly atLeast?: Levels;
  readonly atMost?: Levels;
}

/** What comes of a choice, or of making none. */
export interface Outcome {
  readonly changes?: Changes;
  /** Reais that he gains or, below 0, loses. A loss can put him in debt. */
  readonly money?: number;
  /** Points toward each destiny. */
  readonly leans?: Entries<number>;
  /** Marks that it leaves on his story, for later cards and endings to ask about. */
  readonly marks?: readonly string[];
  /** A hat or a piece of furniture. */
  readonly gives?: string;
  readonly starts?: Ailment;
  /** The card that follows, so many days later. It comes whatever its age and needs are. */
  readonly next?: { readonly card: string; readonly days: number };
  /** How he takes it: the id of a pose. */
  readonly pose?: string;
}

export interface Choice extends Outcome {
  readonly id: string;
  readonly needs?: Requirement;
}

/** A dilemma. */
export interface Card {
  /** The story that it is part of. Each chain opens once in a life at most. */
  readonly chain: string;
  /** Who turns up, with what face, holding what and where. These are for the picture alone. */
  readonly character: string;
  readonly face?: string;
  readonly prop?: string;
  readonly place?: string;
  /** When it can open its chain. A card without this only follows another. `urgent` ones go before any that is due. */
  readonly opens?: { readonly ages: readonly Age[]; readonly needs?: Requirement; readonly urgent?: boolean };
  /** Two that need nothing, and perhaps a third. */
  readonly choices: readonly Choice[];
  readonly lapse: Outcome;
}

/** A hat, whose effect lasts while he wears it, or a piece of furniture, whose effect lasts while it is in the room. */
export interface Thing extends Effect {
  readonly kind: "hat" | "furniture";
  /** In reais. */
  readonly price: number;
  /** Added to what the night does to him. */
  readonly night?: Changes;
  /** The actions that he is seen to use it for, and `asleep`. */
  readonly usedFor?: readonly string[];
}

export interface Ending {
  readonly id: string;
  readonly causes: readonly Cause[];
  readonly needs?: Requirement;
}

/** Every figure of his story. */
export interface StoryTables {
  readonly cards: Entries<Card>;
  readonly calls: {
    /** From his adoption to the first caller, and the least from one dilemma's end to the next. */
    readonly gapMinutes: number;
    /** How long a dilemma waits for its answer. */
    readonly patienceMinutes: number;
    /** The chance, in percent, of a second caller in a day. */
    readonly secondChance: number;
  };
  /** He becomes the one whose destinies have the most points between them, and each of those then gains `teenPoints`. */
  readonly teens: Entries<Effect & { readonly leadsTo: readonly string[] }>;
  readonly teenPoints: number;
  readonly destinies: Entries<Effect>;
  /** The mornings on which he shows where he is heading. */
  readonly hintDays: readonly number[];
  /** His is the first that fits his death. */
  readonly endings: readonly Ending[];
  /** He hands down the one whose actions he did most or, if he did none, one that has no actions. */
  readonly vices: Entries<Effect & { readonly actions: readonly string[] }>;
  readonly things: Entries<Thing>;
  /** The pieces of furniture that can be in the room at once. */
  readonly roomFor: number;
  /** Reais that he arrives with, and reais each morning. */
  readonly startMoney: number;
  readonly pocketMoney: Readonly<Record<Age, number>>;
}
