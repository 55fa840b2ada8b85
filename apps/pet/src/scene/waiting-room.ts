import { FLOOR } from "@core/pet";
import { prefersCalm } from "@core/shell/motion";
import { Viewport } from "@core/shell/viewport";
import { BUILDS } from "../rabbit/builds.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import { sad } from "../rabbit/sad.ts";
import { beginFrame, onScreen, ROOM, sizeAt } from "./room.ts";
import { Walls } from "./walls.ts";

/** The picture of the first screen: a stray on the rug. The scene takes over from it once the rest of the game has arrived. */
export class WaitingRoom {
  readonly #viewport: Viewport;
  readonly #walls = new Walls();
  #seconds = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#viewport = new Viewport(canvas, ROOM.width);
  }

  paint(elapsedMs: number, secondOfDay: number): void {
    if (!prefersCalm()) this.#seconds += elapsedMs / 1000;
    const context = beginFrame(this.#viewport);
    this.#walls.paint(this.#viewport, { weather: "clear", secondOfDay, darkness: 0, door: 0 }, this.#seconds);
    const { x, y } = onScreen(FLOOR.rug);
    context.transform(sizeAt(y), 0, 0, sizeAt(y), x, y);
    paintRabbit(context, BUILDS.baby, { ...AT_REST, ...sad(this.#seconds) });
  }
}
