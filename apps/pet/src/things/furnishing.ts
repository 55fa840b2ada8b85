import type { Dirt, Spot, State } from "@core/pet";
import { Layer, type Surface } from "@core/shell/layer";
import { mix } from "@core/shell/motion";
import { type Drawing, flat, oval, paint, put, ready } from "../art/drawing.ts";
import { INK } from "../art/palette.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { MOODS } from "../rabbit/moods.ts";
import type { Pose } from "../rabbit/pose.ts";
import type { Actor, Visit } from "../scene/actor.ts";
import type { Company, Furniture } from "../scene/furniture.ts";
import { onScreen, type Point } from "../scene/room.ts";
import { currentStage, type Stage } from "../scene/stage.ts";
import { pieceOf } from "./art/furniture.ts";
import { mirrored } from "./mirror.ts";
import { type Box, floorSpotAt, isWithin, overlap, type Standing, standingsOf } from "./standing.ts";
import { type Use, useOf } from "./uses.ts";
import { isFree, pieceInUse, pieceToIdleAt } from "./wanted.ts";

/** A piece that covers this share of him fades to so much, at so many shares of the gap a second. */
const FADING = { covered: 0.25, opacity: 0.35, rate: 4 };
/** Half the width of his head, and half its height. */
const HEAD = { x: 52, y: 44 };
/** Dirt behind a piece shows through it, this strongly and so far around where it lies. */
const SHOWING_THROUGH = { opacity: 0.75, aside: 26, above: 32, below: 10 };
/** How long he spends trying out a piece that has just come into the room. */
const TRYING_SECONDS = 5;
/** Room on a layer for the ink line and the shadow. */
const MARGIN = 12;

type Placed = Readonly<Record<string, Spot>>;

interface Shown extends Standing {
  readonly drawing: Drawing;
  /** Absent while it is being dragged, when it would be painted again for every frame. */
  readonly layer?: Layer;
  opacity: number;
}

/** The furniture in the room. A piece at rest is one copy of a layer, and only the one in use is painted afresh. */
export class Furnishing implements Furniture {
  /** While the player moves furniture, he leaves it alone and none of it fades. */
  isBeingArranged = false;
  #dragged?: { id: string; spot: Spot };
  #sources: readonly unknown[] = [];
  #shown: Shown[] = [];
  #seconds = 0;
  /** What he takes up, while he is in. */
  #him?: Box;
  #dirt: readonly Dirt[] = [];
  /** A piece that is new in the room, and the seconds for which he has yet to try it. */
  #novelty?: { id: string; seconds: number };
  #visit?: Visit & { piece: Shown; action: string };
  /** What he is doing with the piece that he visits, in this frame. */
  #use?: Use;

  get standings(): readonly Standing[] {
    return this.#shown;
  }

  /** Shows a piece at a spot that the engine has not yet been told of. */
  drag(dragged?: { id: string; spot: Spot }): void {
    this.#dragged = dragged;
  }

  /** The foremost piece at a point of the picture, unless he is there. */
  pieceAt(point: Point): string | undefined {
    if (this.#him && isWithin(point, this.#him)) return undefined;
    return this.#shown.filter(({ box }) => isWithin(point, box)).at(-1)?.id;
  }

  /** He goes to it as soon as he is left alone. */
  tryOut(id: string): void {
    this.#novelty = { id, seconds: TRYING_SECONDS };
  }

  direct(state: State, actor: Actor, elapsedMs: number): void {
    this.#seconds += elapsedMs / 1000;
    this.#fade(actor, elapsedMs);
    this.#use = undefined;
    this.#stand(state.story?.placed, currentStage());
    this.#dirt = state.dirt;
    const id = this.#shown[0] && (pieceInUse(state) ?? this.#pastime(state, actor, elapsedMs));
    const piece = this.#shown.find((shown) => shown.id === id);
    const action = state.activity?.action ?? (isFree(state) ? "" : "asleep");
    if (piece !== this.#visit?.piece || action !== this.#visit?.action)
      this.#visit = piece && this.#visitTo(piece, action, state);
    actor.visit = this.#visit;
  }

  paint(surface: Surface, actor: Actor, { paintDirt, paintHim }: Company): void {
    const used = this.#use && this.#visit?.piece;
    const others = this.#shown.filter((piece) => piece !== used);
    const hisY = this.#depthOf(actor);
    let paintedTo = 0;
    const paintUpTo = (y: number): void => {
      paintDirt(paintedTo, y);
      paintedTo = y;
    };
    const paintPiece = (piece: Shown): void => {
      paintUpTo(piece.y);
      surface.context.globalAlpha = piece.opacity;
      if (piece.layer) piece.layer.copy(surface);
      else paint(surface.context, piece.drawing);
      surface.context.globalAlpha = 1;
      this.#showDirtThrough(piece, surface, paintDirt);
    };
    for (const piece of others) if (piece.y <= hisY) paintPiece(piece);
    paintUpTo(hisY);
    if (used) {
      paint(surface.context, standingThere(used, [shadowOf(used.id), ...(this.#use?.back ?? [])]));
      this.#showDirtThrough(used, surface, paintDirt);
    }
    paintHim();
    if (used) paint(surface.context, standingThere(used, this.#use?.front ?? []));
    for (const piece of others) if (piece.y > hisY) paintPiece(piece);
    paintUpTo(Number.POSITIVE_INFINITY);
  }

  /** At a piece he is just before it, and before any other in its row. */
  #depthOf({ feet }: Actor): number {
    const visited = this.#visit?.piece.y ?? 0;
    return this.#use ? visited : Math.max(feet.y, visited);
  }

  #pastime(state: State, actor: Actor, elapsedMs: number): string | undefined {
    if (this.isBeingArranged) return undefined;
    if (actor.isCalledOver || !isFree(state)) {
      this.#novelty = undefined;
      return undefined;
    }
    if (!this.#novelty || this.#novelty.seconds <= 0) return pieceToIdleAt(state, actor.poseId, this.#seconds);
    this.#novelty.seconds -= elapsedMs / 1000;
    return this.#novelty.id;
  }

  #showDirtThrough({ box }: Shown, { context }: Surface, paintDirt: Company["paintDirt"]): void {
    const { opacity, aside, above, below } = SHOWING_THROUGH;
    const hidden = this.#dirt.map(onScreen).filter((point) => isWithin(point, box));
    if (hidden.length === 0) return;
    context.save();
    context.beginPath();
    for (const { x, y } of hidden) context.rect(x - aside, y - above, 2 * aside, above + below);
    context.clip();
    context.globalAlpha = opacity;
    paintDirt(0, box.bottom);
    context.restore();
  }

  #stand(placed: Placed | undefined, stage: Stage): void {
    const dragged = this.#dragged;
    const sources = [placed, stage, dragged];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    this.#sources = sources;
    const before = this.#shown;
    this.#shown = standingsOf({ ...placed, ...(dragged && { [dragged.id]: dragged.spot }) }, stage).map((standing) => {
      const { id, x, y, box } = standing;
      const known = before.find((piece) => piece.layer && piece.id === id && piece.x === x && piece.y === y);
      if (known) return known;
      const drawing = standingThere(standing, [shadowOf(id), ...pieceOf(id).drawing]);
      const area = {
        x: box.left - MARGIN,
        y: box.top - MARGIN,
        width: box.right - box.left + 2 * MARGIN,
        height: box.bottom - box.top + 3 * MARGIN,
      };
      const layer = id === dragged?.id ? undefined : new Layer(area, (context) => paint(ready(context), drawing));
      return { ...standing, drawing, layer, opacity: 1 };
    });
  }

  #visitTo(piece: Shown, action: string, state: State): Visit & { piece: Shown; action: string } {
    const useAt = (t: number, usual: Pose): Use => useOf(piece.id, { t, action, usual, build: buildOf(state) });
    const point = { x: piece.x + piece.facing * piece.size * useAt(0, {}).x, y: piece.y };
    const isForFun = action === "";
    const pose = (t: number, usual: Pose): Pose => {
      this.#use = useAt(t, (isForFun && MOODS.happy?.(t)) || usual);
      return piece.facing < 0 ? mirrored(this.#use.pose) : this.#use.pose;
    };
    return { piece, action, point, spot: floorSpotAt(point), pose };
  }

  #fade(actor: Actor, elapsedMs: number): void {
    const { head, feet, isOut } = actor;
    const him = { left: head.x - HEAD.x, right: head.x + HEAD.x, top: head.y - HEAD.y, bottom: feet.y };
    this.#him = isOut ? undefined : him;
    for (const piece of this.#shown) {
      const isInFront = piece.y > this.#depthOf(actor) && !isOut && !this.isBeingArranged;
      const hides = isInFront && overlap(piece.box, him) > FADING.covered * overlap(him, him);
      piece.opacity = mix(piece.opacity, hides ? FADING.opacity : 1, Math.min(1, (FADING.rate * elapsedMs) / 1000));
    }
  }
}

function standingThere({ x, y, size, facing }: Standing, drawing: Drawing): Drawing {
  return [put(drawing, x, y, size * facing)];
}

function shadowOf(id: string): Drawing[number] {
  return flat(`${INK}28`, oval(0, 1, 0.9 * pieceOf(id).reach, 8));
}
