/**
 * What the site uses although a supported browser lacks it, or has only part of it, and why no player is the worse.
 * A name covers the features under it. Whatever stands behind `?.` or inside `@supports` needs no line here.
 */
const TOLERATED: Record<string, string> = {
  "api.AbortSignal.timeout_static": "Chrome names the error differently, and nothing reads the name",
  "api.AudioParam.exponentialRampToValueAtTime": "Firefox needs a value set at a time before it, as the music does",
  "api.AudioParam.linearRampToValueAtTime": "Firefox needs a value set at a time before it, as the music does",
  "api.CanvasRenderingContext2D.font": "Safari sets it, but reads it back without its weight",
  "api.Document.exitFullscreen": "only called in full screen",
  "api.Document.freeze_event": "only listened for, and a browser without it saves when the tab is hidden",
  "api.Document.fullscreenchange_event": "only listened for, and without full screen a QR code fills the window",
  "api.Document.fullscreenElement": "only read after that event",
  "api.Document.fullscreenEnabled": "it is the test for full screen, whose button is otherwise left out",
  "api.Element.contextmenu_event": "only listened for, and an iPhone has no such menu",
  "api.Element.touchend_event": "only listened for, and a Mac has no touch screen",
  "api.Element.touchmove_event": "only listened for, and a Mac has no touch screen",
  "api.Element.touchstart_event": "only listened for, and a Mac has no touch screen",
  "api.Element.wheel_event": "only listened for, and an iPhone has no wheel",
  "api.InputEvent.isComposing": "only read, to leave Enter to an input method",
  "api.Window.devicePixelRatio": "Safari leaves the page's zoom out of it",
  "css.at-rules.page": "Safari prints with its own margins",
  "css.properties.accent-color": "Safari does not adjust the tick's contrast, which is enough as it is",
  "css.properties.cursor": "an iPhone has no pointer",
  "css.properties.outline": "before 16.4, Safari draws it with square corners",
  "css.properties.overscroll-behavior": "`touch-action` holds a game still as well",
  "css.properties.print-color-adjust": "Chrome reads the prefixed copy that the build adds",
  "css.properties.resize": "an iPhone's fields scroll instead",
  "css.properties.scrollbar-width": "the map then shows its scroll bar",
  "css.properties.text-size-adjust": "only phones enlarge text, and they read it",
  "css.properties.text-wrap": "lines break in the usual places instead of evenly",
  "css.selectors.-moz-range-thumb": "the others read the -webkit- rule beside it",
  "css.selectors.-moz-range-track": "the others read the -webkit- rule beside it",
  "css.selectors.-webkit-slider-runnable-track": "Firefox reads the -moz- rule beside it, and Safari its own",
  "css.selectors.-webkit-slider-thumb": "Firefox reads the -moz- rule beside it, and Safari its own",
  "javascript.builtins.Error.captureStackTrace": "the zip library calls it only where it exists",
  "javascript.builtins.Iterator.toArray":
    "svgpath has a method of that name, and our own types do not know the built-in",
};

export function isTolerated(feature: string): boolean {
  return Object.keys(TOLERATED).some((name) => feature === name || feature.startsWith(`${name}.`));
}
