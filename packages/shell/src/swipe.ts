import { type Direction, directionOf } from "./direction.ts";

/** CSS pixels: more than a tap wobbles, and little enough to feel immediate. */
const SWIPE_LENGTH = 16;
/** A bend counts once the new direction clearly outweighs the old, so a slanted swipe is not read as a staircase. */
const BEND_RATIO = 1.6;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Reports swipes while the finger is still down, one for each bend of its path, with where it landed. Lifting without one is a tap. */
export function onSwipe(
  surface: HTMLElement,
  swiped: (direction: Direction, landing: Point) => void,
  tapped: () => void,
): void {
  const fingers = new Map<number, Point & { landing: Point; direction?: Direction }>();
  const land = ({ target, pointerId, clientX, clientY }: PointerEvent): void => {
    if (target instanceof Element && surface.contains(target) && !target.closest("button, input"))
      fingers.set(pointerId, { x: clientX, y: clientY, landing: { x: clientX, y: clientY } });
  };
  const lift = ({ pointerId, defaultPrevented }: PointerEvent): void => {
    if (fingers.has(pointerId) && !fingers.get(pointerId)?.direction && !defaultPrevented) tapped();
    fingers.delete(pointerId);
  };
  // Captured, because what lands like the second half of a double tap goes no further, and may yet become a swipe.
  addEventListener("pointerdown", land, { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const [across, down] = [Math.abs(clientX - finger.x), Math.abs(clientY - finger.y)];
    if (Math.max(across, down) < SWIPE_LENGTH) return;
    const isClear = !finger.direction || Math.max(across, down) > BEND_RATIO * Math.min(across, down);
    const direction = isClear ? directionOf(clientX - finger.x, clientY - finger.y) : finger.direction;
    fingers.set(pointerId, { ...finger, x: clientX, y: clientY, direction });
    if (direction && direction !== finger.direction) swiped(direction, finger.landing);
  });
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
