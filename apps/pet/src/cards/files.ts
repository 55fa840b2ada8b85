import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button, dialog } from "@core/shell/widgets";
import { fromFile, type Pet, toFile } from "../life/save.ts";
import type { Desk } from "./desk.ts";

export function exportButton({ keeper, voice }: Desk): HTMLElement {
  return button(
    "plain",
    () => {
      const { pet } = keeper;
      if (pet) download(`pingo-${pet.state.day}.json`, toFile(pet), "application/json");
    },
    voice().labels.file.export,
  );
}

/** A file that cannot be used changes nothing, and `complaint` says why. */
export function importButton(desk: Desk, complaint: HTMLElement): HTMLElement {
  const { file: labels } = desk.voice().labels;
  const picker = Object.assign(html("input", ""), { type: "file", accept: ".json,application/json" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const found = await fromFile(file);
    picker.value = "";
    if ("kind" in found)
      complaint.textContent = `${labels[found.kind]}${found.kind === "damaged" ? ` ${found.field}.` : ""} ${labels.unchanged}`;
    else desk.offer({ pet: found, isAdopted: false });
  });
  return button("plain", () => picker.click(), labels.import);
}

/** The question before a life, or the record of one, is erased. */
export function replacing(desk: Desk, resident: Pet, { state }: Pet): HTMLElement {
  const { file, back } = desk.voice().labels;
  const [title, text] = resident.state.cause
    ? [file.erase, file.eraseText(resident.state.day)]
    : [file.replace, file.replaceText(state.name, state.day)];
  return dialog(
    "",
    title,
    html("p", "", text),
    html(
      "div",
      "row",
      button("plain", desk.leave, back),
      exportButton(desk),
      button("plain main", desk.accept, file.confirm),
    ),
  );
}
