import { html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { openFullWindow } from "../full-window.ts";
import { icon } from "../panels/icon.ts";
import { answerKey, pupilSheet } from "./blocks.ts";
import { layOutPages } from "./pages.ts";
import paper from "./paper.css" with { type: "text" };
import { type Printable, questionsOf } from "./questions.ts";
import { defaultSettings, type Settings, settingsForm } from "./settings.ts";
import { versionsOf } from "./versions.ts";
import around from "./window.css" with { type: "text" };

/** 210 mm, in CSS pixels. */
const PAGE_WIDTH = 794;

/** Shows a lesson as it will be on A4, with its key, and prints it. With no lesson, it is the game's own five questions. */
export function openWorksheets(lesson: Printable = { title: "" }): void {
  const initial = defaultSettings(lesson);
  const opened = openFullWindow("worksheets", "Folhas para imprimir", paper + around);
  if (!opened) return;
  const { dialog, signal } = opened;
  const title = lesson.title || "Atividade de frações";
  const desk = html("div", "ws-desk stacked");
  const total = html("output", "");

  function show(settings: Settings): void {
    const { parts, isLarge } = settings;
    const versions = versionsOf(questionsOf(lesson, settings), settings.versions, settings.keepsOrder);
    const sheets = parts === "key" ? [] : versions;
    const sections = [
      ...sheets.map((version) => pupilSheet(title, version, versions.length > 1, isLarge ? 1 : 2)),
      ...(parts === "sheets" ? [] : [answerKey(title, versions, settings.hasHints)]),
    ];
    const scrolled = [preview, body].map((box) => [box, box.scrollTop] as const);
    desk.classList.toggle("ws-large", isLarge);
    const count = layOutPages(desk, sections, settings.isTwoSided);
    for (const [box, top] of scrolled) box.scrollTop = top;
    setText(total, `${count} ${count === 1 ? "página" : "páginas"} A4`);
  }

  const heading = Object.assign(html("h2", "", "Folhas para imprimir"), { tabIndex: -1 });
  const close = named(
    button("ws-close", () => dialog.close(), icon("wrong")),
    "Fechar as folhas",
  );
  const preview = Object.assign(named(html("section", "ws-preview", desk), "Como fica no papel"), { tabIndex: 0 });
  const body = html("div", "ws-window", settingsForm(lesson, initial, show), preview);
  dialog.append(
    html("div", "ws-top", heading, close),
    body,
    html(
      "div",
      "ws-bottom",
      total,
      html("span", "", "Para guardar um arquivo, escolha “Salvar como PDF” na janela de impressão."),
      button("main", () => print(), "IMPRIMIR"),
    ),
  );
  const fitting = new ResizeObserver(([entry]) =>
    desk.style.setProperty("--scale", String(Math.min(1, (entry?.contentRect.width ?? 0) / PAGE_WIDTH))),
  );
  fitting.observe(preview);
  show(initial);
  heading.focus();

  // Browsers name a saved PDF after the page.
  const gameTitle = document.title;
  document.title = title;
  signal.addEventListener("abort", () => {
    fitting.disconnect();
    document.title = gameTitle;
  });
}
