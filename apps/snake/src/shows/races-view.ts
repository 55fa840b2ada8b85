// Loaded on demand.
import { html } from "@core/shell/dom";
import { MODES } from "@core/snake";
import { hasRecords, type KeptRun } from "../kept/format.ts";
import { readLink } from "../links.ts";
import { noteOnScreen } from "../notices.ts";
import { racesScreen } from "../screens/races.ts";
import { hashInFile, MAX_FILE_BYTES } from "../sharing/link-file.ts";
import { pickerWords } from "../words/pickers.ts";
import { ownRacePlan } from "./plan.ts";
import type { App } from "./show.ts";

export function showRaces(app: App, back: () => void, openBoard?: () => void): void {
  const { saves, runs, display } = app;
  const isUsual = (run: KeptRun): number => Number(run.difficulty === saves.settings.difficulty);
  const bests = (): KeptRun[] =>
    runs
      .all()
      .filter((run) => run.score > 0 && hasRecords(run) && runs.bestLike(run)?.id === run.id)
      .sort((a, b) => isUsual(b) - isUsual(a) || MODES.indexOf(a.mode) - MODES.indexOf(b.mode));

  const picker = Object.assign(html("input", ""), { type: "file", accept: ".txt,text/plain", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const hash = file.size > MAX_FILE_BYTES ? "" : hashInFile(await file.text().catch(() => ""));
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
    if (!display.menus.isShowing(draw)) return;
    if ((readLink(hash)?.kind ?? "broken") === "broken") noteOnScreen(pickerWords(saves.words).notALink);
    // From here it is a link like any other, which a reload opens again and Back leaves.
    else location.hash = hash;
  });

  const draw = (): HTMLElement => {
    const screen = racesScreen(saves.words, bests(), {
      race: (run) => app.play(ownRacePlan(run)),
      chooseFile: () => picker.click(),
      openBoard,
      back,
    });
    // Safari may lose the choice of a picker that is not on the page.
    screen.append(picker);
    return screen;
  };
  display.menus.open(draw, back);
}
