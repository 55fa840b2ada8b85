// The panels that are only to be read: what came of an answer, a hint, and what he has become.

import type { State } from "@core/pet";
import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import type { CardContext } from "../cards/card-context.ts";
import type { Page } from "../life/bookmark.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { chips, moneyChip } from "../panels/chips.ts";
import { destinyIcon, destinyTitle, prospectList, tradeList } from "../panels/prospects.ts";
import { thingPicture } from "../things/art/pictures.ts";
import { thingOf } from "../things/thing.ts";
import { scriptOf } from "../words/callers.ts";
import type { Tale } from "../words/storyteller.ts";
import type { Voice } from "../words/voice.ts";
import { comicFrame, type Shot } from "./frame.ts";
import { dreamShot, outcomeShot, revealShot } from "./shots.ts";

/** A page may come unasked, and a press this soon was meant for the game under it. */
const DEAF_MS = 500;

interface Contents {
  readonly title: string;
  readonly above?: string;
  readonly line: string;
  readonly shot: Shot;
  /** In the corner of the panel. */
  readonly corner?: string;
  readonly notes: readonly HTMLElement[];
}

export function pageCard(context: CardContext, state: State, page: Page, tale: Tale): HTMLElement {
  const voice = context.voice();
  const { title, above, line, shot, corner, notes } =
    (page.kind === "answer" && outcome(state, page, voice, tale)) || turningPoint(state, page, voice, tale);
  const caption = Object.assign(html("p", "narration", line), { id: "comic-words" });
  // A hat that he has just been given goes on while the panel is open.
  const frame = comicFrame(caption, (seconds) => ({
    ...shot(seconds),
    build: buildOf(context.keeper.pet?.state ?? state),
  }));
  if (corner) frame.append(html("small", "corner", corner));
  const [goOn, openedAt] = [button("plain main later", undefined, tale.labels.goOn), performance.now()];
  goOn.addEventListener("click", ({ timeStamp }) => timeStamp - openedAt >= DEAF_MS && context.leave());
  const card = dialog(
    `comic ${page.kind}-page`,
    title,
    ...(above ? [html("p", "because", above)] : []),
    frame,
    html("div", "notes", ...notes),
    goOn,
  );
  card.setAttribute("aria-describedby", caption.id);
  return card;
}

function outcome(state: State, page: Page & { kind: "answer" }, voice: Voice, tale: Tale): Contents | undefined {
  const script = scriptOf(state, page.id, tale);
  const choice = script?.card.choices.find(({ id }) => id === page.choice);
  if (!script || !choice) return undefined;
  const { title, line } = script.choice(choice.id);
  const changes = chips(page.changes, voice.words);
  if (page.money !== 0) changes.prepend(moneyChip(page.money));
  const leanings = state.destiny ? [] : Object.entries(choice.leans ?? {}).filter(([, points]) => points > 0);
  const tags = [
    ...(page.thing ? [gift(state, page.thing, tale)] : []),
    ...(choice.starts ? [html("span", "bad", voice.words.conditions[choice.starts].title)] : []),
    ...leanings.map(([id]) =>
      html("span", "", icon(destinyIcon(state, id)), tale.labels.leans(destinyTitle(id, tale))),
    ),
  ];
  return {
    title: script.title,
    above: `“${title}”`,
    line,
    shot: outcomeShot(state, script.card, choice, voice.clock.secondOfDay / 3600),
    corner: choice.next ? tale.labels.toBeContinued : tale.labels.theEnd,
    notes: [changes, html("p", "tags", ...tags)],
  };
}

function gift(state: State, id: string, tale: Tale): HTMLElement {
  const { kind } = thingOf(state, id) ?? {};
  return html("span", "gift", icon(thingPicture(id, kind)), tale.labels.gained(entryOf(tale.things, id)?.title ?? id));
}

function turningPoint(state: State, { kind, id }: Page, voice: Voice, tale: Tale): Contents {
  const hour = voice.clock.secondOfDay / 3600;
  if (kind === "hint")
    return {
      title: tale.labels.hint,
      line: entryOf(tale.destinies, id)?.hint ?? id,
      shot: dreamShot(state, destinyIcon(state, id), hour),
      notes: prospectList(state, tale),
    };
  const isTeen = kind === "teen";
  const { title = id, line = id } = entryOf(isTeen ? tale.teens : tale.destinies, id) ?? {};
  return {
    title,
    above: isTeen ? tale.labels.teen : tale.labels.destiny,
    line,
    shot: revealShot(state, id, hour),
    notes: isTeen ? prospectList(state, tale) : [html("h2", "", tale.labels.hisWork), tradeList(state, id, voice)],
  };
}
