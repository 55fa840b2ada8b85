import { InputError } from "@core/pet";
import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Pet } from "../life/save.ts";
import type { Card, Desk } from "./desk.ts";
import { exportButton, importButton } from "./files.ts";
import {
  bedtimeRow,
  choiceRow,
  complaint,
  languageRow,
  nameField,
  nightText,
  paceRows,
  row,
  USUAL_BEDTIME,
} from "./rows.ts";

/** What the card remembers while it is open, so that a change to story pace and back keeps his bedtime. */
interface Draft {
  bedtime: number;
}

export function options(): Card {
  const draft: Draft = { bedtime: USUAL_BEDTIME };

  const card: Card = (desk) => {
    const { pet } = desk.keeper;
    const { labels } = desk.voice();
    const problem = complaint();
    const toLife = button("plain", () => desk.show(nameAndPace(draft), card), labels.nameAndPace);
    const hisOwn = [toLife, ...(pet?.clock.pace === "real" ? [babysitterButton(desk)] : [])];
    return dialog(
      "options",
      labels.options,
      html(
        "div",
        "scroll form",
        html("div", "rows", ...(pet?.state.status === "playing" ? hisOwn : [])),
        html("div", "rows", ...settingRows(desk)),
      ),
      problem,
      html(
        "div",
        "footer",
        html(
          "div",
          "row",
          exportButton(desk),
          importButton(desk, problem),
          button("plain", () => desk.adoptAnother(), labels.startAgain),
        ),
        html(
          "div",
          "row",
          ...homeButton("plain", labels.home),
          button("plain", desk.openAlbum, labels.album),
          button("plain main", desk.resume, labels.back),
        ),
      ),
    );
  };
  return card;
}

function nameAndPace(draft: Draft): Card {
  return (desk) => {
    const { pet } = desk.keeper;
    const { labels } = desk.voice();
    const problem = complaint();
    return dialog(
      "options name-and-pace",
      labels.nameAndPace,
      html(
        "div",
        "scroll form",
        html("div", "rows", ...(pet ? lifeRows(desk, pet, draft, problem) : [])),
        html("div", "rows", ...(pet?.clock.pace === "real" ? realTimeRows(desk, pet.clock.bedtime) : [])),
      ),
      problem,
      button("plain main", desk.leave, labels.back),
    );
  };
}

function lifeRows(desk: Desk, { state, clock }: Pet, draft: Draft, problem: HTMLElement): HTMLElement[] {
  const { keeper } = desk;
  const { labels } = desk.voice();
  const name = nameField(state.name);
  name.addEventListener("change", () => {
    try {
      keeper.rename(name.value);
      problem.textContent = "";
      desk.restage();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem.textContent = labels.adoption.badName;
    }
  });
  return [
    row(labels.adoption.name, name),
    ...paceRows(labels, clock.pace, (pace) => {
      if (pace === clock.pace) return;
      const now = keeper.pet?.clock;
      if (now?.pace === "real") draft.bedtime = now.bedtime;
      keeper.changePace(pace === "real" ? draft.bedtime : undefined);
      desk.restage();
    }),
  ];
}

function settingRows(desk: Desk): HTMLElement[] {
  const { labels } = desk.voice();
  const { sound, realWeather } = desk.settings();
  return [
    choiceRow(
      labels.sound,
      [
        [true, labels.on],
        [false, labels.off],
      ],
      sound,
      (on) => desk.change({ sound: on }),
    ),
    languageRow(desk),
    choiceRow(
      labels.weather.title,
      [
        [false, labels.weather.seeded],
        [true, labels.weather.real],
      ],
      realWeather,
      (on) => desk.change({ realWeather: on }),
    ),
    html("p", "hint", isSecureContext ? labels.weather.hint : labels.weather.insecure),
  ];
}

function realTimeRows({ keeper, voice }: Desk, bedtime: number): HTMLElement[] {
  const { labels } = voice();
  const night = html("p", "hint night");
  const showNight = (): void => {
    if (keeper.pet) night.textContent = nightText(keeper.pet, labels);
  };
  showNight();
  const setBedtime = (minute: number | undefined): void => {
    if (minute !== undefined) keeper.changeClock({ bedtime: minute });
    showNight();
  };
  return [bedtimeRow(labels.adoption.bedtime, bedtime, setBedtime), night];
}

function babysitterButton(desk: Desk): HTMLElement {
  const call = (): void => {
    desk.keeper.changeClock({ babysitter: true });
    desk.resume();
  };
  return button("plain", call, desk.voice().labels.babysitter.call);
}
