import { type State, viceOf } from "@core/pet";
import {
  createHeir,
  type Grave,
  graveOf,
  type Household,
  heirName,
  MAX_GENERATION,
  MAX_GRAVES,
  progressOf,
} from "@core/pet/household";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import type { Card, CardContext } from "../cards/card-context.ts";
import { story } from "../cards/story.ts";
import { newborn } from "../life/newborn.ts";
import type { Pet } from "../life/save.ts";
import { thingPicture } from "../things/art/pictures.ts";
import { thingOf } from "../things/thing.ts";
import { type Shelf, stripCard } from "./grave-card.ts";
import { silhouettePainter } from "./pictures.ts";
import { pickFor, type Tongue } from "./script.ts";
import { picture } from "./strip.ts";

/** The strip of the rabbit who has just died, and the way to his heir. It remembers which thing has been picked. */
export function obituary({ album, tongue }: Shelf, { state, generation }: Pet): Card {
  const { labels } = tongue;
  const grave = graveOf(state, generation);
  const name = heirName(grave);
  const [own, words] = [tongue.captionsAbout(name), tongue.storyAbout(name, state.mod)];
  const vice = entryOf(words.vices, viceOf(state));
  const things = dearestFirst(state);
  let heirloom: string | undefined = things[0];

  const adopt = (context: CardContext): void => {
    const father = context.keeper.pet;
    if (!father) return;
    const bedtime = father.clock.pace === "real" ? father.clock.bedtime : undefined;
    const heir = newborn(name, bedtime, Date.now(), (options) => createHeir(state, { ...options, heirloom }));
    context.offer({
      pet: { ...heir, generation: Math.min(grave.generation + 1, MAX_GENERATION) },
      father,
      greeting: vice && own.greeting(vice.title),
    });
  };

  const heirloomRow = (): HTMLElement => {
    if (things.length === 0) return html("p", "", `${own.inherits} ${labels.leftNothing}.`);
    const options = things.map((id) => new Option(entryOf(words.things, id)?.title ?? id, id));
    const [list, preview] = [html("select", "", ...options, new Option(labels.nothing, "")), html("span", "")];
    const show = (): void => {
      const kind = thingOf(state, heirloom)?.kind;
      preview.replaceChildren(icon(heirloom ? thingPicture(heirloom, kind) : []));
    };
    list.value = heirloom ?? "";
    list.addEventListener("change", () => {
      heirloom = list.value || undefined;
      show();
    });
    show();
    return html("label", "heirloom", html("span", "", own.inherits), preview, list);
  };

  return (context) => {
    const { household } = album;
    const alike = household.graves.filter(({ ending }) => ending === grave.ending);
    const isBuried = alike.some(({ id }) => id === grave.id);
    return stripCard("obituary", grave, tongue, {
      stamp: grave.ending && isBuried && alike.length === 1 ? labels.newEnding : undefined,
      // A layout shows one of the two teasers.
      after: [teaser(household, grave, tongue)],
      aside: (save, problem) => {
        if (!isBuried) problem.textContent = labels.full(MAX_GRAVES);
        return [
          teaser(household, grave, tongue),
          problem,
          heirloomRow(),
          ...(vice ? [html("p", "hint", `${labels.vice} `, html("b", "", vice.title), `. ${vice.line}`)] : []),
          button("plain main", () => adopt(context), own.heir),
          html(
            "div",
            "row",
            save,
            button("plain", context.openAlbum, context.voice().labels.album),
            button("plain", () => context.show(() => story(context, state)), labels.record),
            button("plain", () => context.adoptAnother(), labels.stranger),
          ),
        ];
      },
    });
  };
}

function dearestFirst(state: State): string[] {
  const priceOf = (id: string): number => thingOf(state, id)?.price ?? 0;
  return [...(state.story?.things ?? [])].sort((a, b) => priceOf(b) - priceOf(a));
}

/** An ending that has not been found, as a shadow and a clue. */
function teaser(household: Household, grave: Grave, { labels, storyAbout }: Tongue): HTMLElement {
  const { endings, cards } = progressOf(household);
  const missing = endings.filter(({ found }) => !found);
  const id = pickFor(grave, missing)?.id;
  if (!id) return html("p", "teaser", `${labels.allFound} ${labels.unseen(cards.total - cards.seen)}`);
  return html(
    "div",
    "teaser",
    picture("shadow", silhouettePainter(id)),
    html(
      "p",
      "",
      html("b", "", labels.next),
      storyAbout().endings[id]?.clue ?? "",
      html("small", "", labels.missing(missing.length)),
    ),
  );
}
