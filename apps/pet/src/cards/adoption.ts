import { InputError, MAX_NAME_LENGTH } from "@core/pet";
import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import { newborn } from "../life/newborn.ts";
import type { Desk } from "./desk.ts";
import { importButton } from "./files.ts";
import { bedtimeRow, choiceRow, complaint, nightText, row } from "./rows.ts";

const USUAL_BEDTIME = 23 * 60;

/** Returns what draws the card, which remembers the answers so far. */
export function adoption(): (desk: Desk) => HTMLElement {
  let name = "Pingo";
  let pace: "story" | "real" = "story";
  let bedtime: number | undefined = USUAL_BEDTIME;

  return (desk) => {
    const { labels: all } = desk.voice();
    const labels = all.adoption;
    const problem = complaint();
    const field = Object.assign(html("input", ""), {
      value: name,
      maxLength: MAX_NAME_LENGTH,
      autocomplete: "off",
      spellcheck: false,
    });
    const adopt = (): void => {
      try {
        if (pace === "real" && bedtime === undefined) problem.textContent = labels.badBedtime;
        else desk.offer({ pet: newborn(name, pace === "real" ? bedtime : undefined), isAdopted: true });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problem.textContent = labels.badName;
      }
    };
    field.addEventListener("input", () => {
      name = field.value;
    });
    field.addEventListener("keydown", ({ key }) => key === "Enter" && adopt());
    const night = html("p", "hint night");
    const setBedtime = (minute: number | undefined): void => {
      bedtime = minute;
      night.textContent = minute === undefined ? "" : nightText(newborn(undefined, minute), all);
    };
    setBedtime(bedtime);
    return dialog(
      "adoption",
      labels.title,
      html(
        "div",
        "scroll form",
        html("p", "", labels.goal),
        row(labels.name, field),
        choiceRow(
          labels.pace,
          [
            ["story", labels.story],
            ["real", labels.real],
          ] as const,
          pace,
          (chosen) => {
            pace = chosen;
          },
        ),
        html("p", "hint", pace === "story" ? labels.storyHint : labels.realHint),
        ...(pace === "real" ? [bedtimeRow(labels.bedtime, bedtime, setBedtime), night] : []),
      ),
      problem,
      html(
        "div",
        "row",
        ...(desk.keeper.pet ? [button("plain", desk.leave, all.back)] : homeButton("plain", all.home)),
        importButton(desk, problem),
        button("plain main", adopt, labels.adopt),
      ),
    );
  };
}
