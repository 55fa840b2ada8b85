import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Desk } from "./desk.ts";
import { exportButton, importButton } from "./files.ts";
import { bedtimeRow, choiceRow, complaint, languageRow, nightText } from "./rows.ts";

export function options(desk: Desk): HTMLElement {
  const { keeper } = desk;
  const { labels } = desk.voice();
  const { sound, realWeather } = desk.settings();
  const clock = keeper.pet?.clock;
  const problem = complaint();
  return dialog(
    "options",
    labels.options,
    html(
      "div",
      "scroll form",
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
      ...(clock?.pace === "real" ? realTimeRows(desk, clock.bedtime) : []),
    ),
    problem,
    html(
      "div",
      "footer",
      html("div", "row", exportButton(desk), importButton(desk, problem), ...homeButton("plain", labels.home)),
      html(
        "div",
        "row",
        ...(clock?.pace === "real" ? [babysitterButton(desk)] : []),
        button("plain main", desk.resume, labels.back),
      ),
    ),
  );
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
