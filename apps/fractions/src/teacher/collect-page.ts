import { heading, link, sheet } from "../classroom/widgets.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { Collector } from "./collector.ts";
import { addressOf, type Frame, type Page } from "./page.ts";

/** Collects hand-ins of any of the class's lessons at once. */
export function collectPage(frame: Frame, { id }: SchoolClass): Page {
  const collector = new Collector(frame, { classId: id });
  const content = sheet(
    [heading("Receber entregas"), collector.element],
    [link("main", addressOf(id, "resultados"), "VER OS RESULTADOS")],
  );
  return { content, hasForm: true, leave: () => collector.stop() };
}
