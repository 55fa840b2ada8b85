import { InputError, MAX_NAME_LENGTH } from "@core/pet";
import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Desk } from "./desk.ts";
import { importButton } from "./files.ts";
import { bedtimeRow, choiceRow, complaint, row } from "./rows.ts";

const USUAL_BEDTIME = 23 * 60;

/** Returns what draws the card, which remembers the answers so far. */
export function adoption(): (desk: Desk) => HTMLElement {
  let name = "Pingo";
  let pace: "story" | "real" = "story";
  let bedtime: number | undefined = USUAL_BEDTIME;

  return (desk) => {
    const labels = desk.voice().labels.adoption;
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
        else {
          desk.household.adopt(name, pace === "real" ? bedtime : undefined);
          desk.restart(desk.voice().words.ages.baby.line);
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problem.textContent = labels.badName;
      }
    };
    field.addEventListener("input", () => {
      name = field.value;
    });
    field.addEventListener("keydown", ({ key }) => key === "Enter" && adopt());
    const setBedtime = (minute: number | undefined): void => {
      bedtime = minute;
    };
    return dialog(
      "adoption",
      labels.title,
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
      ...(pace === "real" ? [bedtimeRow(labels.bedtime, bedtime, setBedtime)] : []),
      problem,
      html(
        "div",
        "row",
        ...homeButton("plain", desk.voice().labels.home),
        importButton(desk, problem),
        button("plain main", adopt, labels.adopt),
      ),
    );
  };
}
