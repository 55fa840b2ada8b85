import { badgeOf } from "../album/badges.ts";
import { silhouettePainter } from "../album/pictures.ts";
import { achievementWords } from "../album/words/en.ts";
import { paint, put } from "../art/drawing.ts";
import { contactSheet } from "../contact-sheet.ts";
import { ENDINGS } from "../endings/endings.ts";

const CELL = { width: 240, height: 180 };

type Entry = Parameters<typeof contactSheet>[1][number];

/** The shadow of each ending that is yet to be found, and the badge of each achievement. */
export function drawSheet(): string[] {
  const shadows = [...ENDINGS.keys()].map(String).map((id): Entry => {
    const canvas = Object.assign(document.createElement("canvas"), CELL);
    void silhouettePainter(id)(canvas);
    return [id, (context): void => context.drawImage(canvas, 0, 0)];
  });
  const badges = (Object.keys(achievementWords) as (keyof typeof achievementWords)[]).map(
    (id): Entry => [id, (context): void => paint(context, [put(badgeOf(id), CELL.width / 2, CELL.height / 2, 2)])],
  );
  return contactSheet({ columns: 7, ...CELL }, [...shadows, ...badges]);
}
