import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";

/** A button that asks for a file. */
export function filePicker(label: string, accept: string, open: (file: File) => unknown): HTMLElement {
  const input = Object.assign(html("input", ""), { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Or the same file could not be chosen twice.
    input.value = "";
    if (file) open(file);
  });
  return html(
    "span",
    "contents",
    button("plain", () => input.click(), label),
    input,
  );
}
