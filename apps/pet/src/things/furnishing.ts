import type { Spot, State } from "@core/pet";
import type { Surface } from "@core/shell/layer";
import { mix } from "@core/shell/motion";
import { buildOf } from "../lives/wardrobe.ts";
import { MOODS } from "../rabbit/moods.ts";
import type { Pose } from "../rabbit/pose.ts";
import type { Actor, Visit } from "../scene/actor.ts";
import type { Company, Furniture } from "../scene/furniture.ts";
import type { Point } from "../scene/room.ts";
import { currentStage, type Stage } from "../scene/stage.ts";
import { mirrored } from "./mirror.ts";
import { type Box, floorSpotAt, isBesideTheDoor, isWithin, overlap, type Standing, standingsOf } from "./standing.ts";
import { StandingPiece } from "./standing-piece.ts";
import { type Use, useOf } from "./uses.ts";
import { isFree, pieceInUse, pieceToIdleAt } from "./wanted.ts";

/** A piece that covers this share of him fades to so much, at so many shares of the gap a second. */
const FADING = { covered: 0.25, opacity: 0.35, rate: 4 };
/** Half the width of his head, and half its height. */
const HEAD = { x: 52, y: 44 };
/** How long he spends trying out a piece that has just come into the room. */
const TRYING_SECONDS = 5;

type Placed = Readonly<Record<string, Spot>>;

type Stay = Visit & { readonly piece: StandingPiece; readonly action: string };

/** The furniture in the room. A piece at rest is one copy of a layer, and only the one in use is painted afresh. */
export class Furnishing implements Furniture {
  /** While the player moves furniture, he leaves it alone and none of it fades. */
  isBeingArranged = false;
  #dragged?: { id: string; spot: Spot };
  #sources: readonly unknown[] = [];
  #shown: StandingPiece[] = [];
  #seconds = 0;
  /** What he takes up, while he is in. */
  #him?: Box;
  /** A piece that is new in the room, and the seconds for which he has yet to try it. */
  #novelty?: { id: string; seconds: number };
  #visit?: Stay;
  /** What he is doing with the piece that he visits, in this frame. */
  #use?: Use;

  get standings(): readonly Standing[] {
    return this.#shown.map(({ standing }) => standing);
  }

  /** Shows a piece at a spot that the engine has not yet been told of. */
  drag(dragged?: { id: string; spot: Spot }): void {
    this.#dragged = dragged;
  }

  /** The foremost piece at a point of the picture, unless he is there. */
  pieceAt(point: Point): string | undefined {
    if (this.#him && isWithin(point, this.#him)) return undefined;
    return this.standings.filter(({ box }) => isWithin(point, box)).at(-1)?.id;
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
    const id = this.#shown[0] && (pieceInUse(state) ?? this.#pastime(state, actor, elapsedMs));
    const piece = this.#shown.find(({ standing }) => standing.id === id);
    const action = state.activity?.action ?? (isFree(state) ? "" : "asleep");
    if (piece !== this.#visit?.piece || action !== this.#visit?.action)
      this.#visit = piece && this.#visitTo(piece, action, state);
    actor.visit = this.#visit;
  }

  paint(surface: Surface, actor: Actor, { dirt, paintDirt, paintCaller, paintHim }: Company): void {
    const used = this.#use && this.#visit?.piece;
    const others = this.#shown.filter((piece) => piece !== used);
    const hisY = this.#depthOf(actor);
    let paintedTo = 0;
    const paintUpTo = (y: number): void => {
      paintDirt(paintedTo, y);
      paintedTo = y;
    };
    const paintPiece = (piece: StandingPiece): void => {
      paintUpTo(piece.standing.y);
      piece.paint(surface, dirt);
    };
    const behind = others.filter(({ standing }) => standing.y <= hisY);
    // What a caller holds out reaches past the door's frame, so it goes over the pieces there.
    for (const piece of behind) if (isBesideTheDoor(piece.standing)) paintPiece(piece);
    paintCaller();
    for (const piece of behind) if (!isBesideTheDoor(piece.standing)) paintPiece(piece);
    paintUpTo(hisY);
    used?.paintBack(surface.context, this.#use?.back ?? []);
    paintHim();
    used?.paintFront(surface.context, this.#use?.front ?? []);
    for (const piece of others) if (piece.standing.y > hisY) paintPiece(piece);
    paintUpTo(Number.POSITIVE_INFINITY);
  }

  /** At a piece he is just before it, and before any other in its row. */
  #depthOf({ feet }: Actor): number {
    const visited = this.#visit?.piece.standing.y ?? 0;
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

  #stand(placed: Placed | undefined, stage: Stage): void {
    const dragged = this.#dragged;
    const sources = [placed, stage, dragged];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    const isSameStage = this.#sources.includes(stage);
    this.#sources = sources;
    const before = this.#shown;
    this.#shown = standingsOf({ ...placed, ...(dragged && { [dragged.id]: dragged.spot }) }, stage).map((standing) => {
      const isSame = ({ id, x, y }: Standing): boolean => id === standing.id && x === standing.x && y === standing.y;
      const known = isSameStage ? before.find((piece) => isSame(piece.standing)) : undefined;
      return known ?? new StandingPiece(standing);
    });
  }

  #visitTo(piece: StandingPiece, action: string, state: State): Stay {
    const { id, x, y, size, facing } = piece.standing;
    const useAt = (t: number, usual: Pose): Use => useOf(id, { t, action, usual, build: buildOf(state) });
    const point = { x: x + facing * size * useAt(0, {}).x, y };
    const isForFun = action === "";
    const pose = (t: number, usual: Pose): Pose => {
      this.#use = useAt(t, (isForFun && MOODS.happy?.(t)) || usual);
      return facing < 0 ? mirrored(this.#use.pose) : this.#use.pose;
    };
    return { piece, action, point, spot: floorSpotAt(point), pose };
  }

  #fade(actor: Actor, elapsedMs: number): void {
    const { head, feet, isOut } = actor;
    const him = { left: head.x - HEAD.x, right: head.x + HEAD.x, top: head.y - HEAD.y, bottom: feet.y };
    this.#him = isOut ? undefined : him;
    for (const piece of this.#shown) {
      const isInFront = piece.standing.y > this.#depthOf(actor) && !isOut && !this.isBeingArranged;
      const hides = isInFront && overlap(piece.standing.box, him) > FADING.covered * overlap(him, him);
      piece.opacity = mix(piece.opacity, hides ? FADING.opacity : 1, Math.min(1, (FADING.rate * elapsedMs) / 1000));
    }
  }
}
