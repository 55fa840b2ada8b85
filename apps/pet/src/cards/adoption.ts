import { createGame, InputError, type Mod } from "@core/pet";
import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import { newborn } from "../life/newborn.ts";
import type { Pace } from "../life/save.ts";
import type { Card } from "./card-context.ts";
import { importButton } from "./files.ts";
import { bedtimeRow, complaint, nameField, nightText, paceRows, row, USUAL_BEDTIME } from "./rows.ts";

/** Returns what draws the card, which remembers the answers so far. */
export function adoption(firstMod?: Mod): Card {
  let mod = firstMod;
  let name = "Pingo";
  let pace: Pace = "story";
  let bedtime: number | undefined = USUAL_BEDTIME;

  const form: Card = (context) => {
    const all = context.labels();
    const labels = all.adoption;
    const problem = complaint();
    const field = nameField(name);
    const adopt = (): void => {
      try {
        if (pace === "real" && bedtime === undefined) problem.textContent = labels.badBedtime;
        else
          context.offer({
            pet: newborn(name, pace === "real" ? bedtime : undefined, Date.now(), (options) =>
              createGame({ ...options, mod }),
            ),
          });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problem.textContent = labels.badName;
      }
    };
    const useMod = (chosen?: Mod): void => {
      mod = chosen;
      context.adoptAnother(form);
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
        html("p", "", context.keeper.pet?.state.status === "playing" ? labels.farm : labels.goal),
        ...(mod
          ? [
              row(
                "Mod",
                button("plain", () => useMod(), labels.dropMod(mod.title)),
              ),
            ]
          : []),
        row(labels.name, field),
        ...paceRows(all, pace, (chosen) => {
          pace = chosen;
        }),
        ...(pace === "real" ? [bedtimeRow(labels.bedtime, bedtime, setBedtime), night] : []),
      ),
      problem,
      html(
        "div",
        "row",
        ...(context.keeper.pet ? [button("plain", context.leave, all.back)] : homeButton("plain", all.home)),
        importButton(context, problem, useMod),
        button("plain", context.openAlbum, all.album),
        button("plain main", adopt, labels.adopt),
      ),
    );
  };
  return form;
}
