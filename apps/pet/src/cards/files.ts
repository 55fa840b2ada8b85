import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button, dialog } from "@core/shell/widgets";
import { fromFile, type Pet, toFile } from "../life/save.ts";
import type { Desk } from "./desk.ts";

export function exportButton({ household, voice }: Desk): HTMLElement {
  return button(
    "plain",
    () => {
      const { pet } = household;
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
    else if (desk.household.pet?.state.status === "playing") desk.open(() => replacing(desk, found));
    else takeIn(desk, found);
  });
  return button("plain", () => picker.click(), labels.import);
}

function replacing(desk: Desk, pet: Pet): HTMLElement {
  const { file, back } = desk.voice().labels;
  return dialog(
    "",
    file.replace,
    html("p", "", file.replaceText(pet.state.name, pet.state.day)),
    html(
      "div",
      "row",
      button("plain", desk.resume, back),
      exportButton(desk),
      button("plain main", () => takeIn(desk, pet), file.confirm),
    ),
  );
}

function takeIn(desk: Desk, pet: Pet): void {
  desk.household.takeIn(pet);
  desk.restart();
}
