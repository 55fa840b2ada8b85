import { type Direction, directionOf } from "./direction.ts";

/** CSS pixels: more than a tap wobbles, and little enough to feel immediate. */
const SWIPE_LENGTH = 16;
/** A bend counts once the new direction clearly outweighs the old, so a slanted swipe is not read as a staircase. */
const BEND_RATIO = 1.6;

/** Reports swipes while the finger is still down, one for each bend of its path, and a tap if it lifts without one. */
export function onSwipe(surface: HTMLElement, swiped: (direction: Direction) => void, tapped: () => void): void {
  const fingers = new Map<number, { x: number; y: number; direction?: Direction }>();
  const land = ({ target, pointerId, clientX, clientY }: PointerEvent): void => {
    if (target instanceof Element && surface.contains(target) && !target.closest("button, input"))
      fingers.set(pointerId, { x: clientX, y: clientY });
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
    fingers.set(pointerId, { x: clientX, y: clientY, direction });
    if (direction && direction !== finger.direction) swiped(direction);
  });
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
