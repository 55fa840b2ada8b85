// Runs inside the page. Each function lists what is wrong with the layout, in words that find it again.

const SMALLEST_TEXT_PX = 11;
/** Layouts in fractions of a pixel may overlap by this much unseen. */
const SLACK_PX = 0.5;

export function smallText(): string[] {
  return shown("body *, .notice").flatMap((element) => {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    if (!hasText && !element.matches("input, select, textarea")) return [];
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    // A size of 0 is how a style leaves words to screen readers.
    return size > 0 && size < SMALLEST_TEXT_PX - 0.01 ? [`${nameOf(element)}: ${size.toFixed(1)} px`] : [];
  });
}

export function offScreen(scrolling?: string): string[] {
  return shown("button, a[href], input, select, textarea, summary")
    .filter((control) => !control.closest("[inert]") && !isInView(control, scrolling))
    .map(nameOf);
}

export function coveredByNotice(selector: string): string[] {
  const [notice] = shown(".notice");
  const elements = shown(selector);
  if (!notice || elements.length === 0) throw new Error(`Both a notice and ${selector} must be on screen`);
  const a = notice.getBoundingClientRect();
  return elements
    .filter((element) => {
      const b = element.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      return across > SLACK_PX && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;
    })
    .map(nameOf);
}

function shown(selector: string): Element[] {
  return [...document.querySelectorAll(selector)].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest(".visually-hidden"),
  );
}

/** What is in a box that is meant to scroll counts as in view if the box is. */
function isInView(element: Element, scrolling?: string): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isAcross = (view: DOMRect): boolean => Math.min(left - view.left, view.right - right) >= -SLACK_PX;
  const isInside = (view: DOMRect): boolean =>
    isAcross(view) && Math.min(top - view.top, view.bottom - bottom) >= -SLACK_PX;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (scrolling && box.matches(scrolling))
      return box === document.documentElement ? isAcross(screen) : isInView(box, scrolling);
    if (/auto|scroll/.test(getComputedStyle(box).overflow) && !isInside(box.getBoundingClientRect())) return false;
  }
  return isInside(screen);
}

/** How much a drawing's view box, or the transforms above an element, enlarge its text. */
function scaleOf(element: Element | null): number {
  if (!element) return 1;
  const drawn = element instanceof SVGGraphicsElement && element.getScreenCTM();
  if (drawn) return Math.hypot(drawn.c, drawn.d);
  const { transform, scale } = getComputedStyle(element);
  const { c, d } = new DOMMatrix(transform);
  return Math.hypot(c, d) * (scale === "none" ? 1 : Number.parseFloat(scale)) * scaleOf(element.parentElement);
}

function nameOf(element: Element): string {
  const words = (element.ariaLabel ?? element.textContent ?? "").trim().slice(0, 40);
  return `${[element.localName, ...element.classList].join(".")}${element.id && `#${element.id}`} "${words}"`;
}
