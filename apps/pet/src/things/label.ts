// What the shop says of one ware.
import { availability, type Changes } from "@core/pet";
import type { Words } from "@core/pet/text";
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { actionIcon, GAUGE_ICONS } from "../art/icons.ts";
import { listChanges } from "../words/figures.ts";
import { thingPicture } from "./art/pictures.ts";
import type { Counter } from "./counter.ts";
import { type Clause, effectsOfFood, effectsOfThing } from "./effects.ts";
import { fitting } from "./fitting.ts";
import { isRoomFull, piecesOut, roomFor, type Ware } from "./wares.ts";

export function titleOf({ words, things }: Counter, { id, shelf }: Ware): string {
  return (shelf === "food" ? words.actions : things)[id]?.title ?? id;
}

export function pictureOf({ id, shelf }: Ware): SVGElement {
  return icon(shelf === "food" ? actionIcon(id) : thingPicture(id, shelf));
}

/** Its picture and what there is to say of it. A hat is shown on his head. */
export function label(counter: Counter, ware: Ware): HTMLElement {
  const title = titleOf(counter, ware);
  const picture =
    ware.shelf === "hat" ? fitting(counter.state(), ware.id, counter.labels.tryingOn(title)) : pictureOf(ware);
  const region = named(html("div", `label ${ware.shelf}`, picture, ...about(counter, ware)), title);
  region.setAttribute("role", "group");
  // It scrolls when there is much to say.
  region.tabIndex = 0;
  return region;
}

/** Its name and line, what it does, and whatever stands in the way of having it. The spaces are for reading it aloud. */
export function about(counter: Counter, ware: Ware): HTMLElement[] {
  const { words, labels, things } = counter;
  const line = ware.shelf === "food" ? labels.pitches[ware.id] : things[ware.id]?.line;
  const clauses = (ware.shelf === "food" ? effectsOfFood : effectsOfThing)(counter.state(), ware.id, words, labels);
  const obstacle = obstacleTo(counter, ware);
  return [
    html("div", "pitch", html("h2", "", titleOf(counter, ware)), " ", html("p", "", line ?? "")),
    html("ul", "", ...clauses.map((clause) => item(clause, words))),
    html("p", obstacle ? "complaint" : "hint", obstacle ?? hintOn(counter, ware)),
  ];
}

function item({ text, changes, isCatch }: Clause, words: Words): HTMLElement {
  if (!changes) return html("li", isCatch ? "bad" : "good", text, " ");
  return html("li", "", ...(text ? [`${text}: `] : []), ...namedChanges(changes, words));
}

function namedChanges(changes: Changes, words: Words): HTMLElement[] {
  return listChanges(changes).map(({ gauge, text, isGood }) =>
    html("span", isGood ? "good" : "bad", icon(GAUGE_ICONS[gauge]), `${words.attributes[gauge]} ${text} `),
  );
}

function obstacleTo({ state: now, words, labels }: Counter, ware: Ware): string | undefined {
  const state = now();
  if (ware.missing > 0) return (state.story?.money ?? 0) < 0 ? labels.inDebt : undefined;
  if (ware.shelf === "furniture") return !ware.isInUse && isRoomFull(state) ? labels.full(roomFor(state)) : undefined;
  if (ware.shelf === "hat") return undefined;
  const { reason, detail } = availability(state, ware.id);
  return (detail && words.details?.[detail]) ?? (reason && words.refusals[reason]);
}

function hintOn({ state, labels }: Counter, { shelf }: Ware): string {
  if (shelf === "furniture") return labels.piecesOut(piecesOut(state()), roomFor(state()));
  return shelf === "hat" ? labels.whileWorn : "";
}
