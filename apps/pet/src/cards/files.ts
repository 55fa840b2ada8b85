import type { Mod } from "@core/pet";
import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button, dialog } from "@core/shell/widgets";
import type { AlbumKeeper } from "../life/album-keeper.ts";
import type { Pet } from "../life/save.ts";
import type { CardContext, Newcomer } from "./card-context.ts";

/** The file holds the album, and the rabbit if there is one. */
export function exportButton({ keeper, labels, withAlbum }: CardContext): HTMLElement {
  const save = (album: AlbumKeeper): void =>
    download(`pingo-${keeper.pet?.state.day ?? "album"}.json`, album.toFile(keeper.pet), "application/json");
  return button("plain", () => withAlbum(save), labels().file.export);
}

/** Opens an export or a mod. A file that cannot be used changes nothing, and `complaint` says why. */
export function importButton(
  context: CardContext,
  complaint: HTMLElement,
  useMod = (mod: Mod): void => context.adoptWith(mod),
): HTMLElement {
  const { file: labels } = context.labels();
  const picker = Object.assign(html("input", ""), { type: "file", accept: ".json,application/json" });
  const open = async (album: AlbumKeeper, file: File): Promise<void> => {
    const found = await album.open(file);
    picker.value = "";
    if (found.kind === "mod") useMod(found.mod);
    else if (found.kind !== "save")
      complaint.textContent = `${labels[found.kind]}${"field" in found ? ` ${found.field}.` : ""} ${labels.unchanged}`;
    else if (found.pet) context.offer({ pet: found.pet, album: found.album });
    else context.takeAlbum(found.album);
  };
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) context.withAlbum((album) => void open(album, file));
  });
  return button("plain", () => picker.click(), labels.import);
}

/** The question before a life, or the record of one, is erased. */
export function replacing(
  context: CardContext,
  keeper: AlbumKeeper,
  resident: Pet,
  { pet, album }: Newcomer,
): HTMLElement {
  const { file, back } = context.labels();
  const [title, text] = resident.state.cause
    ? [file.erase, keeper.isBuried(resident) ? file.eraseBuried : file.eraseText(resident.state.day)]
    : [file.replace, file.replaceText(pet.state.name, pet.state.day)];
  const graves = album ? keeper.gravesNewIn(album) : 0;
  const takeOnlyAlbum = (): void => {
    context.leave();
    if (album) context.takeAlbum(album);
  };
  return dialog(
    "",
    title,
    html("p", "", text),
    ...(graves > 0 ? [html("p", "", file.joining(graves)), button("plain", takeOnlyAlbum, file.onlyAlbum)] : []),
    html(
      "div",
      "row",
      button("plain", context.leave, back),
      exportButton(context),
      button("plain main", context.accept, file.confirm),
    ),
  );
}
