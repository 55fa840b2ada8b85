import { InputError } from "@core/pet";
import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Pet } from "../life/save.ts";
import type { Card, CardContext } from "./card-context.ts";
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

  const card: Card = (context) => {
    const { pet } = context.keeper;
    const { labels } = context.voice();
    const problem = complaint();
    const toLife = button("plain", () => context.show(nameAndPace(draft), card), labels.nameAndPace);
    const hisOwn = [toLife, ...(pet?.clock.pace === "real" ? [babysitterButton(context)] : [])];
    return dialog(
      "options",
      labels.options,
      html(
        "div",
        "scroll form",
        html("div", "rows", ...(pet?.state.status === "playing" ? hisOwn : [])),
        html("div", "rows", ...settingRows(context)),
      ),
      problem,
      html(
        "div",
        "footer",
        html(
          "div",
          "row",
          exportButton(context),
          importButton(context, problem),
          button("plain", () => context.adoptAnother(), labels.startAgain),
        ),
        html(
          "div",
          "row",
          ...homeButton("plain", labels.home),
          button("plain", context.openAlbum, labels.album),
          button("plain main", context.resume, labels.back),
        ),
      ),
    );
  };
  return card;
}

function nameAndPace(draft: Draft): Card {
  return (context) => {
    const { pet } = context.keeper;
    const { labels } = context.voice();
    const problem = complaint();
    return dialog(
      "options name-and-pace",
      labels.nameAndPace,
      html(
        "div",
        "scroll form",
        html("div", "rows", ...(pet ? lifeRows(context, pet, draft, problem) : [])),
        html("div", "rows", ...(pet?.clock.pace === "real" ? realTimeRows(context, pet.clock.bedtime) : [])),
      ),
      problem,
      button("plain main", context.leave, labels.back),
    );
  };
}

function lifeRows(context: CardContext, { state, clock }: Pet, draft: Draft, problem: HTMLElement): HTMLElement[] {
  const { keeper } = context;
  const { labels } = context.voice();
  const name = nameField(state.name);
  name.addEventListener("change", () => {
    try {
      keeper.rename(name.value);
      problem.textContent = "";
      context.restage();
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
      context.restage();
    }),
  ];
}

function settingRows(context: CardContext): HTMLElement[] {
  const { labels } = context.voice();
  const { sound, realWeather } = context.settings();
  return [
    choiceRow(
      labels.sound,
      [
        [true, labels.on],
        [false, labels.off],
      ],
      sound,
      (on) => context.change({ sound: on }),
    ),
    languageRow(context),
    choiceRow(
      labels.weather.title,
      [
        [false, labels.weather.seeded],
        [true, labels.weather.real],
      ],
      realWeather,
      (on) => context.change({ realWeather: on }),
    ),
    html("p", "hint", isSecureContext ? labels.weather.hint : labels.weather.insecure),
  ];
}

function realTimeRows({ keeper, voice }: CardContext, bedtime: number): HTMLElement[] {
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

function babysitterButton(context: CardContext): HTMLElement {
  const call = (): void => {
    context.keeper.changeClock({ babysitter: true });
    context.resume();
  };
  return button("plain", call, context.voice().labels.babysitter.call);
}
