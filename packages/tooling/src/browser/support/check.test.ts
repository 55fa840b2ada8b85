import { runInNewContext } from "node:vm";
import { transform } from "esbuild";
import { describe, expect, test } from "vitest";
import { findTooNew } from "./check.ts";
import { isTolerated } from "./tolerated.ts";
import { TOO_OLD_SCRIPT } from "./too-old.ts";
import { BUILD_TARGET, OLDEST } from "./versions.ts";

/** The check reads what the build makes of a source, which is not always what was written. */
async function tooNewIn(loader, source, versions = OLDEST) {
  const { code } = await transform(source, { loader, minify: true, format: "esm", target: BUILD_TARGET });
  return Object.keys(findTooNew({ [`main.${loader}`]: code }, versions)).filter((feature) => !isTolerated(feature));
}

test.each([
  ["js", "use(/(?<!a)b/)", "lookbehind_assertion"],
  ["js", 'use(new RegExp("(?<=" + start + ")b"))', "lookbehind_assertion"],
  ["js", "use(/[a--b]/v)", "RegExp.unicodeSets"],
  ["js", 'new DecompressionStream("deflate")', "DecompressionStream"],
  ["js", "new Intl.Segmenter()", "Intl.Segmenter"],
  ["js", "Object.groupBy(list, key)", "Object.groupBy"],
  ["js", "AbortSignal.any(signals)", "AbortSignal.any_static"],
  ["js", "list.toSorted()", "Array.toSorted"],
  ["js", "seen.union(more)", "Set.union"],
  ["js", "table.values().find(fits)", "Iterator.find"],
  ["js", "window.requestIdleCallback(work)", "requestIdleCallback"],
  ["js", "navigator.vibrate(9)", "Navigator.vibrate"],
  ["js", 'canvas.ariaLabel = "a"', "ariaLabel"],
  ["js", 'context.filter = "blur(2px)"', "CanvasRenderingContext2D.filter"],
  ["js", 'list.addEventListener("scrollend", work)', "scrollend_event"],
  ["css", "li:has(b) { color: red }", "selectors.has"],
  ["css", "h1 { paint-order: stroke }", "paint-order"],
  ["css", "p { --tint: color-mix(in srgb, red, var(--ink)) }", "color-mix"],
  ["css", "p { color: rgb(from var(--ink) r g 0) }", "relative_syntax"],
  ["css", "p { grid-template-rows: subgrid }", "subgrid"],
  ["css", "p { height: 2lh }", "length.lh"],
  ["css", "p:nth-child(2 of .a) { color: red }", "of_syntax"],
  ["css", "@starting-style { p { opacity: 0 } }", "starting-style"],
  ["css", "@media (scripting: none) { p { opacity: 0 } }", "media.scripting"],
])("in %s, %s is too new", async (loader, source, feature) => {
  expect(await tooNewIn(loader, source)).toEqual([expect.stringContaining(feature)]);
});

test("roundRect is too new until Firefox 112", async () => {
  const source = "path.roundRect(0, 0, 9, 9, 2)";
  expect(await tooNewIn("js", source, { ...OLDEST, firefox: 111 })).toEqual([expect.stringContaining("roundRect")]);
  expect(await tooNewIn("js", source, { ...OLDEST, firefox: 112 })).toEqual([]);
});

test.each([
  ["js", "navigator.vibrate?.(9)"],
  ["js", "use({ union: 1, Iterator: 2 }, shape.union, list.findLast(fits), Object.keys(table).map(use))"],
  ["css", "@supports (field-sizing: content) { p { field-sizing: content } }"],
  ["css", "p { user-select: none; width: 1cqw }"],
])("in %s, %s passes", async (loader, source) => {
  expect(await tooNewIn(loader, source)).toEqual([]);
});

test("a page's markup, and the scripts and styles inside it, are read too", () => {
  const page = "<style>a:has(b){top:0}</style><p popover>a</p><script>new Intl.Segmenter()</script>";
  expect(findTooNew({ "index.html": page })).toMatchObject({
    "css.selectors.has": ["firefox 115"],
    "html.global_attributes.popover": expect.arrayContaining(["chrome 109"]),
    "javascript.builtins.Intl.Segmenter": ["firefox 115"],
  });
});

describe("the message to an old browser", () => {
  const chrome = (version) => `AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.0.0 Safari/537.36`;
  const firefox = (version) => `Mozilla/5.0 (Windows NT 6.1; rv:109.0) Gecko/20100101 Firefox/${version}.0`;
  const safari = (version) => `AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Mobile/15E148 Safari/604.1`;
  const chromeOnIphone = "AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/125.0 Mobile/15E148 Safari/604.1";
  const [modern, dated] = [{ supports: () => true }, { supports: () => false }];

  test.each([
    [chrome(108), modern, true],
    [chrome(109), modern, false],
    [`Android 13; wv) Version/4.0 ${chrome(120)}`, modern, false],
    [firefox(114), modern, true],
    [firefox(115), modern, false],
    [safari("15.6.1"), modern, true],
    [safari("16.0"), modern, false],
    [chromeOnIphone, dated, true],
    [chromeOnIphone, modern, false],
    ["Mozilla/5.0 (Windows NT 6.1; Trident/7.0; rv:11.0) like Gecko", undefined, true],
  ])("is for those below the oldest, and no others (%#)", (userAgent, CSS, isShown) => {
    const written = [];
    const document = { write: (text) => written.push(text) };
    runInNewContext(TOO_OLD_SCRIPT, { navigator: { userAgent }, window: { CSS }, CSS, document });
    expect(written.length > 0).toBe(isShown);
  });

  test("is written in ES5", async () => {
    const compiled = async (target) => (await transform(TOO_OLD_SCRIPT, { target })).code;
    expect(await compiled("es5")).toBe(await compiled("esnext"));
  });
});
