import { html } from "@core/shell/dom";
import { labelled } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { readClassList } from "../gradebook/class-list.ts";

const SKIPPED_SHOWN = 3;

/** A box to paste a class list into, with the names as they were read beneath it. */
export function namesBox(label: string, rows: number): { element: HTMLElement; read(): readonly string[] | undefined } {
  const box = Object.assign(html("textarea", ""), {
    rows,
    placeholder: "Ana Souza\nBruno Lima\nCaio Nunes",
    spellcheck: false,
  });
  const reading = html("div", "names-read");
  reading.setAttribute("role", "status");
  box.addEventListener("input", () => {
    const { names, skipped, problems } = readClassList(box.value);
    const left = skipped.slice(0, SKIPPED_SHOWN).map((line) => `“${line}”`);
    const more = skipped.length > SKIPPED_SHOWN ? ` e mais ${skipped.length - SKIPPED_SHOWN}` : "";
    const chips = names.map((name) => html("span", "chip", name));
    reading.replaceChildren(
      ...problems.map((problem) => html("p", "warning", problem)),
      ...(problems.length === 0 && names.length > 0
        ? [html("p", "", `${counted(names.length, "nome")}:`), html("div", "chips", ...chips)]
        : []),
      ...(left.length > 0 ? [html("p", "note", `Ficou de fora: ${left.join(", ")}${more}.`)] : []),
    );
  });
  return {
    element: html("div", "names-box", labelled(label, box), reading),
    /** Undefined while there is something to put right, to which it leads her. */
    read(): readonly string[] | undefined {
      const { names, problems } = readClassList(box.value);
      if (problems.length === 0) return names;
      box.focus();
      reading.scrollIntoView({ block: "nearest" });
      return undefined;
    },
  };
}
