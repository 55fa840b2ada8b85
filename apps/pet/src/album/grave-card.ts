import { type Grave, graveOf } from "@core/pet/household";
import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button, dialog } from "@core/shell/widgets";
import type { Card } from "../cards/card-context.ts";
import { complaint, scrolling } from "../cards/rows.ts";
import type { AlbumKeeper } from "../life/album-keeper.ts";
import { paintPoster } from "./poster.ts";
import { scriptOf, type Tongue } from "./script.ts";
import { strip } from "./strip.ts";

/** What every page of the album is drawn from. */
export interface Shelf {
  readonly album: AlbumKeeper;
  readonly tongue: Tongue;
}

interface Extras {
  readonly stamp?: string;
  /** What follows the last panel. */
  readonly after?: readonly Node[];
  /** What stands under the strip, or beside it. */
  aside(save: HTMLElement, problem: HTMLElement): Node[];
}

/** A card that is mostly his strip. */
export function stripCard(className: string, grave: Grave, tongue: Tongue, extras: Extras): HTMLElement {
  const { labels } = tongue;
  const script = scriptOf(grave, tongue);
  const problem = complaint();
  const failed = (): void => {
    problem.textContent = labels.noPicture;
  };
  let isSaving = false;
  const save = async (): Promise<void> => {
    if (isSaving) return;
    isSaving = true;
    const poster = await paintPoster(grave, script, labels).catch(() => undefined);
    const png = poster && (await new Promise<Blob | null>((resolve) => poster.toBlob(resolve)));
    if (png) download(tongue.captionsAbout(grave.name).file(grave.day), png, "image/png");
    else failed();
    isSaving = false;
  };
  return dialog(
    `page with-strip ${className}`,
    script.title,
    html("p", "hint", script.subtitle),
    scrolling(labels.strip, strip(grave, script, failed, extras.stamp), ...(extras.after ?? [])),
    html(
      "div",
      "aside",
      ...extras.aside(
        button("plain", () => void save(), labels.savePicture),
        problem,
      ),
    ),
  );
}

/** A grave of the album, opened. Leaving it goes `back`. */
export function graveCard({ album, tongue }: Shelf, grave: Grave, back: Card): Card {
  const { labels } = tongue;
  const removing: Card = (context) => {
    const remove = (): void => {
      album.remove(grave.id);
      context.show(back);
    };
    return dialog(
      "",
      labels.removeTitle,
      html("p", "", tongue.captionsAbout(grave.name).removing),
      html(
        "div",
        "row",
        button("plain", remove, labels.remove),
        button("plain main", context.leave, context.voice().labels.back),
      ),
    );
  };
  return (context) => {
    const { state } = context.keeper.pet ?? {};
    // While he still lies in the room he would only be buried again.
    const isResident = state?.cause && graveOf(state).id === grave.id;
    const remove = isResident ? [] : [button("plain", () => context.show(removing, back), labels.remove)];
    return stripCard("grave", grave, tongue, {
      aside: (save, problem) => [
        problem,
        html("div", "row", save, ...remove, button("plain main", context.leave, context.voice().labels.back)),
      ],
    });
  };
}
