import { Viewport } from "@core/shell/viewport";
import { contactSheet } from "../contact-sheet.ts";
import { DECOR } from "../lives/decor.ts";
import { decorOf } from "../scene/decor.ts";
import { beginFrame } from "../scene/room.ts";
import { currentStage } from "../scene/stage.ts";
import { Walls } from "../scene/walls.ts";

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
        beginFrame(viewport);
        new Walls().paint(
          viewport,
          { weather: "clear", secondOfDay: NOON, darkness: 0, door: 0, decor: decorOf(role) },
          0,
        );
        context.drawImage(room, 0, 0, width, height);
      },
    ]),
  );
}
