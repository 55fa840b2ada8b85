import type { State } from "@core/pet";
import { type Grave, type Household, progressOf } from "@core/pet/household";
import { html } from "@core/shell/dom";
import { button, choice, dialog } from "@core/shell/widgets";
import { icon, put } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import type { Card } from "../cards/card-context.ts";
import { exportButton, importButton } from "../cards/files.ts";
import { complaint, scrolling } from "../cards/rows.ts";
import { character } from "../cast/characters.ts";
import { badgeOf } from "./badges.ts";
import { graveCard, type Shelf } from "./grave-card.ts";
import { endingPainter, portraitPainter, silhouettePainter } from "./pictures.ts";
import { endOf, type Tongue } from "./script.ts";
import { picture } from "./strip.ts";

const TABS = ["graves", "endings", "achievements"] as const;

/** The album, which remembers its open tab, and the grave that was last opened. */
export function albumCard(shelf: Shelf): Card {
  const { tongue } = shelf;
  const { labels } = tongue;
  let tab: (typeof TABS)[number] = "graves";
  let scrolled = 0;

  const card: Card = (context) => {
    const { household } = shelf.album;
    const problem = complaint();
    const open = (grave: Grave): void => {
      scrolled = page.scrollTop;
      context.show(graveCard(shelf, grave, card), card);
    };
    const contents = {
      graves: (): Node[] => graves(household, tongue, open, context.keeper.pet?.state),
      endings: (): Node[] => endings(household, tongue),
      achievements: (): Node[] => achievements(household, tongue, context.keeper.pet?.state),
    };
    const page = scrolling(labels[tab], ...contents[tab]());
    if (tab === "graves" && scrolled > 0) queueMicrotask(() => page.scrollTo(0, scrolled));
    const { album: title, back } = context.voice().labels;
    return dialog(
      `page album shows-${tab}`,
      title,
      choice(
        title,
        TABS.map((one) => [one, labels[one]] as const),
        tab,
        (chosen) => {
          tab = chosen;
        },
      ),
      page,
      problem,
      html(
        "div",
        "row",
        exportButton(context),
        importButton(context, problem),
        button("plain main", context.leave, back),
      ),
    );
  };
  return card;
}

/** The latest first, after the plot that waits for the living. */
function graves({ graves: all }: Household, tongue: Tongue, open: (grave: Grave) => void, resident?: State): Node[] {
  const { labels } = tongue;
  if (all.length === 0)
    return [
      html(
        "div",
        "vacant",
        icon([put(character("vulture", "sly", undefined, 1), 0, 32, 0.25)]),
        html("p", "", labels.noGraves),
      ),
    ];
  const [{ endings: builtIn }, { causes }] = [tongue.storyAbout(), tongue.wordsAbout()];
  const stone = (grave: Grave): HTMLElement => {
    const { name, day, cause, mod, ending } = grave;
    const known = mod && ending ? tongue.storyAbout(name, mod).endings : builtIn;
    const { title } = entryOf(known, ending ?? undefined) ?? causes[cause];
    const lines = [html("b", "", name), " ", html("small", "", labels.days(day)), " ", html("small", "", title)];
    return button("stone", () => open(grave), picture("portrait", portraitPainter(grave)), ...lines);
  };
  const plot =
    resident?.status === "playing" ? [html("p", "plot", html("small", "", labels.reserved), " ", resident.name)] : [];
  return [html("div", "cemetery", ...plot, ...all.map(stone).reverse())];
}

function endings(household: Household, { labels, storyAbout }: Tongue): Node[] {
  const { endings: all, cards } = progressOf(household);
  const words = storyAbout().endings;
  const entry = ({ id, found }: (typeof all)[number]): HTMLElement => {
    const { title = id, clue = "" } = words[id] ?? {};
    const first = household.graves.find(({ ending }) => ending === id);
    const deceased = first ? { ...first, age: endOf(first).age } : ({ name: "Pingo", age: "old" } as const);
    return found
      ? html(
          "li",
          "found",
          picture("ending-picture", endingPainter(id, deceased)),
          html("b", "", title),
          html("small", "", first?.name ?? clue),
        )
      : html(
          "li",
          "",
          picture("ending-picture shadow", silhouettePainter(id)),
          html("b", "visually-hidden", labels.unknown),
          html("small", "", clue),
        );
  };
  const tally = [
    labels.found(all.filter(({ found }) => found).length, all.length),
    labels.cardsSeen(cards.seen, cards.total),
  ];
  return [
    html("p", "hint", tally.join(" · ")),
    html("ul", "endings", ...[...all].sort((a, b) => Number(b.found) - Number(a.found)).map(entry)),
  ];
}

function achievements(household: Household, { labels, achievementWords }: Tongue, state?: State): Node[] {
  const all = progressOf(household, state).achievements;
  const entry = ({ id, earned, count, goal }: (typeof all)[number]): HTMLElement => {
    const words = achievementWords[id];
    const fill = html("i", "");
    fill.style.scale = `${count / goal} 1`;
    const progress =
      goal > 1 ? [html("span", "progress-line", html("span", "bar", fill), html("small", "", `${count}/${goal}`))] : [];
    return html(
      "li",
      earned ? "earned" : "unearned",
      icon(badgeOf(id)),
      html(
        "span",
        "",
        html("b", "", earned ? `★ ${words.title}` : words.title),
        html("small", "", words.goal),
        ...(earned ? [html("em", "", words.line)] : progress),
      ),
    );
  };
  return [
    html("p", "hint", labels.earned(all.filter(({ earned }) => earned).length, all.length)),
    html("ul", "achievements", ...all.map(entry)),
  ];
}
