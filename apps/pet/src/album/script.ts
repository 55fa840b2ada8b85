// What each panel of a grave's strip says.

import { tablesOf } from "@core/pet";
import type { Grave, Moment } from "@core/pet/household";
import { entryOf } from "../art/entry.ts";
import { DAY, dayAt } from "../life/days.ts";
import type { Storyteller } from "../words/storyteller.ts";
import type { AlbumWords } from "./words/words.ts";

/** All the words that a strip can need, in one language. */
export type Tongue = AlbumWords & Pick<Storyteller, "storyAbout">;

export interface Frame {
  readonly moment: Moment;
  /** The day, and what the panel is about. */
  readonly tag: string;
  /** What the caller said. */
  readonly speech?: string;
  /** What he did about it, or the name of his ending. */
  readonly heading?: string;
  readonly caption: string;
}

export interface Script {
  readonly title: string;
  /** What he was, how long he lived and what he died of. */
  readonly subtitle: string;
  readonly frames: readonly Frame[];
  readonly end: Frame;
}

type Said = Partial<Pick<Frame, "speech" | "heading" | "caption"> & { about: string }>;

export function scriptOf(grave: Grave, tongue: Tongue): Script {
  const { labels } = tongue;
  const { name, mod, generation } = grave;
  const [words, story, own] = [tongue.wordsAbout(name, mod), tongue.storyAbout(name, mod), tongue.captionsAbout(name)];
  const [cause, ending] = [words.causes[grave.cause], entryOf(story.endings, grave.ending ?? undefined)];

  const said = ({ kind, id, choice, chain, place, times = 0 }: Moment): Said => {
    switch (kind) {
      case "arrival":
        return { caption: pickFor(grave, generation > 1 ? own.heirs : own.arrivals) };
      case "choice": {
        const card = entryOf(story.cards, id);
        const { title, line } =
          (choice ? entryOf(card?.choices ?? {}, choice) : { title: own.lapsed, line: card?.lapse }) ?? {};
        return { about: entryOf(story.chains, chain), speech: card?.line, heading: title, caption: line };
      }
      case "incident":
        return { about: entryOf(story.places, place), caption: entryOf(words.incidents, id) };
      case "teen":
        return { caption: entryOf(story.teens, id)?.line };
      case "destiny":
        return { caption: entryOf(story.destinies, id)?.line };
      case "age":
        return { caption: entryOf(words.ages, id)?.line };
      case "condition":
        return { caption: entryOf(words.conditions, id)?.line };
      case "habit": {
        const title = entryOf(words.actions, id)?.title;
        const menu = entryOf(tablesOf({ tables: null }).actions, id)?.menu;
        return { heading: title && own.habit(title, times), caption: entryOf(own.habits, menu) ?? own.habits.other };
      }
      case "high":
        return { caption: own.high };
      case "low":
        return { caption: entryOf(own.lows, id) ?? own.lows.other };
      case "end":
        return { about: labels.theEnd, heading: (ending ?? cause).title, caption: (ending ?? cause).line };
    }
  };
  const frameOf = (moment: Moment): Frame => {
    const { about, caption = own.forgotten, ...rest } = said(moment);
    return { moment, tag: dotted(labels.day(dayAt(moment.time)), about), caption, ...rest };
  };

  const role = entryOf(story.destinies, grave.destiny ?? undefined) ?? entryOf(story.teens, grave.teen ?? undefined);
  return {
    title: own.title,
    subtitle: dotted(role?.title, labels.days(grave.day), cause.title, mod && labels.mod(mod.title)),
    frames: grave.moments.filter(({ kind }) => kind !== "end").map(frameOf),
    end: frameOf(endOf(grave)),
  };
}

/** The moment of his death. */
export function endOf({ moments, cause, day }: Grave): Moment {
  return moments.find(({ kind }) => kind === "end") ?? { kind: "end", id: cause, time: (day - 1) * DAY, age: "adult" };
}

/** Always the same one for one grave. */
export function pickFor<Item>({ id }: Grave, items: readonly Item[]): Item | undefined {
  return items[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % items.length];
}

function dotted(...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join("\u00a0· ");
}
