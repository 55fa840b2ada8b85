import { html } from "@core/shell/dom";
import { homeButton } from "@core/shell/home";
import { button, dialog } from "@core/shell/widgets";
import type { Desk } from "./desk.ts";
import { exportButton, importButton } from "./files.ts";
import { bedtimeRow, choiceRow, complaint, languageRow } from "./rows.ts";

export function options(desk: Desk): HTMLElement {
  const { household } = desk;
  const { labels } = desk.voice();
  const { sound, realWeather } = desk.settings();
  const clock = household.pet?.clock;
  const problem = complaint();
  const callBabysitter = (): void => {
    household.changeClock({ babysitter: true });
    desk.resume();
  };
  return dialog(
    "",
    labels.options,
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
    html("p", "hint", labels.weather.hint),
    ...(clock?.pace === "real"
      ? [
          bedtimeRow(
            labels.adoption.bedtime,
            clock.bedtime,
            (bedtime) => bedtime !== undefined && household.changeClock({ bedtime }),
          ),
          button("plain", callBabysitter, labels.babysitter.call),
        ]
      : []),
    html("div", "row", exportButton(desk), importButton(desk, problem), ...homeButton("plain", labels.home)),
    problem,
    button("plain main", desk.resume, labels.back),
  );
}
