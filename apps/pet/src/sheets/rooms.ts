import { Viewport } from "@core/shell/viewport";
import { contactSheet } from "../contact-sheet.ts";
import { DECOR } from "../lives/decor.ts";
import { Decorations } from "../scene/decor.ts";
import { beginFrame, paintDoor, paintWalls } from "../scene/room.ts";
import { currentStage } from "../scene/stage.ts";

const NOON = 43_200;
/** The floor is the same for all of them. */
const HEIGHT = 300;

/** The room of each teenager and each life, with nobody in it. */
export function drawSheet(): string[] {
  const { width, height } = currentStage();
  const room = document.body.appendChild(document.createElement("canvas"));
  Object.assign(room.style, { width: `${width}px`, height: `${height}px` });
  const viewport = new Viewport(room, width);
  return contactSheet(
    { columns: 3, width, height: HEIGHT },
    Object.keys(DECOR).map((role) => [
      role,
      (context): void => {
        const own = beginFrame(viewport);
        paintWalls(viewport, "clear", NOON, 0);
        paintDoor(own, 0);
        new Decorations().paint(viewport, role);
        context.drawImage(room, 0, 0, width, height);
      },
    ]),
  );
}
