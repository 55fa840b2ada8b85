import { FLOOR } from "@core/pet";
import { prefersCalm } from "@core/shell/motion";
import { Viewport } from "@core/shell/viewport";
import { BUILDS } from "../rabbit/builds.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import { sad } from "../rabbit/sad.ts";
import { beginFrame, onScreen, paintDoor, paintWalls, ROOM, sizeAt } from "./room.ts";

/** The picture of the first screen: a stray on the rug. The scene takes over from it once the rest of the game has arrived. */
export class WaitingRoom {
  readonly #viewport: Viewport;
  #seconds = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#viewport = new Viewport(canvas, ROOM.width);
  }

  paint(elapsedMs: number, secondOfDay: number): void {
    if (!prefersCalm()) this.#seconds += elapsedMs / 1000;
    const context = beginFrame(this.#viewport);
    paintWalls(this.#viewport, "clear", secondOfDay, this.#seconds);
    paintDoor(context, 0);
    const { x, y } = onScreen(FLOOR.rug);
    context.transform(sizeAt(y), 0, 0, sizeAt(y), x, y);
    paintRabbit(context, BUILDS.baby, { ...AT_REST, ...sad(this.#seconds) });
  }
}
