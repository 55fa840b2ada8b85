// The second half of a double tap, a double click or a repeated key is meant for what the first half pressed. When
// that is gone, the press is dropped before any listener hears it, so no screen has to guard itself.

/** From the release of one press to the start of the next. Systems allow a double click 300 to 500 ms in all. */
const DOUBLE_MS = 400;
/** CSS pixels between the two halves of a double tap: less than a button, and more than a finger drifts. */
const DOUBLE_DISTANCE = 32;
/** The keys that leave a screen. Those that steer are never held back. */
const LEAVING_KEYS = ["Enter", " ", "Escape"];
const CONTROLS = "button, a[href], input, select, textarea, label, summary";

interface Tap {
  readonly pointerId: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  at: number;
}

interface Press {
  /** The key, or the gamepad's button. */
  readonly source: string;
  readonly focused: Element | null;
  readonly controls: readonly Element[];
  at: number;
}

let lastPress: Press | undefined;

/**
 * Call once, before adding any other listener. A screen counts as new when its elements are, so a button that should
 * take quick presses, such as a stepper, must stay the same element from one press to the next.
 */
export function ignoreDoublePresses(): void {
  ignoreSecondTaps();
  ignoreRepeatedKeys();
}

/** Notes a press of a key or a gamepad's button, and tells whether it repeats one that has changed the screen. */
export function isDoublePress(source: string, at: number, isHeld = false): boolean {
  const press = { source, at, focused: document.activeElement, controls: reachableControls() };
  const isRepeat = lastPress?.source === source && (isHeld || at - lastPress.at < DOUBLE_MS);
  if (lastPress && isRepeat && !isSameScreen(lastPress, press)) return true;
  lastPress = press;
  return false;
}

/** Someone who has steered since a press has seen the screen that it brought. */
export function forgetPress(): void {
  lastPress = undefined;
}

function ignoreRepeatedKeys(): void {
  let ignoredKey: string | undefined;
  capture("keydown", (event) => {
    if (!LEAVING_KEYS.includes(event.key)) return forgetPress();
    ignoredKey = isDoublePress(event.key, event.timeStamp, event.repeat) ? event.key : undefined;
    if (ignoredKey) drop(event);
  });
  capture("keyup", (event) => {
    // Space presses a button as it comes up. The game must still hear of the release.
    if (event.key === ignoredKey) event.preventDefault();
    else if (event.key === lastPress?.source) lastPress.at = event.timeStamp;
  });
}

function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  /** The tap that the latest one came soon after and close to. */
  let first: Tap | undefined;
  let ignored: PointerEvent | undefined;

  capture("pointerdown", (event) => {
    const { pointerId, clientX: x, clientY: y, timeStamp: at } = event;
    first = last && at - last.at < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_DISTANCE ? last : undefined;
    // A page's clock starts at the tap that led to it.
    const followsLink = at < DOUBLE_MS && document.referrer !== "";
    ignored = followsLink || (first && hasLostItsTarget(first, event)) ? event : undefined;
    if (ignored) drop(event);
    else last = { pointerId, x, y, at, control: controlOf(event.target) };
    forgetPress();
  });
  capture("pointerup", (event) => {
    if (event.pointerId === ignored?.pointerId) drop(event);
    else if (event.pointerId === last?.pointerId) last.at = event.timeStamp;
  });
  capture("touchend", (event) => event.target === ignored?.target && drop(event));
  for (const type of ["mousedown", "mouseup", "click", "dblclick"] as const) {
    capture(type, (event) => {
      // A keyboard or a script clicks with no pointer. A slow screen may appear while the second tap is down.
      if (event.detail > 0 && (ignored || (first && hasLostItsTarget(first, event)))) drop(event);
    });
  }
}

/** Two buttons side by side are both still there, so a quick tap on each is no double tap. */
function hasLostItsTarget({ x, y, control }: Tap, second: Event): boolean {
  return controlOf(second.target) !== control && controlOf(document.elementFromPoint(x, y)) !== control;
}

function isSameScreen(before: Press, now: Press): boolean {
  if (before.focused !== now.focused) return false;
  if (now.focused?.matches(CONTROLS) && now.controls.includes(now.focused)) return true;
  return (
    before.controls.length === now.controls.length &&
    before.controls.every((control, index) => control === now.controls[index])
  );
}

function reachableControls(): Element[] {
  return [...document.querySelectorAll(CONTROLS)].filter(
    (control) => !control.closest("[hidden], [inert], dialog:not([open])"),
  );
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;
}

function capture<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, { capture: true });
}

function drop(event: Event): void {
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}
