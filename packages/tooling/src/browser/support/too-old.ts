import { OLDEST } from "./versions.ts";

const NAMES = `Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox}, Safari ${OLDEST.safari}`;
const MESSAGE = [
  '<main id="too-old" style="max-width:30em;margin:3em auto;padding:0 1em;font:20px/1.4 sans-serif">',
  '<h1 lang="pt-BR">Este navegador é antigo demais</h1>',
  `<p lang="pt-BR">Atualize-o, ou abra esta página em um destes, ou em um mais novo: ${NAMES}.</p>`,
  '<h1 lang="en">This browser is too old</h1>',
  `<p lang="en">Update it, or open this page in one of these, or a newer one: ${NAMES}.</p>`,
  "</main>",
].join("");

/**
 * Written in ES5, so that any browser can run it. One that does not give a known name, as Chrome on an iPhone does not,
 * is judged by container units, which every layout needs and which Safari gained in 16.0.
 * `<plaintext>` turns the rest of the page into hidden text, so the game never starts and touches nothing that is saved.
 */
export const TOO_OLD_SCRIPT: string = String.raw`(function () {
  function version(name) {
    var found = navigator.userAgent.match(name);
    return found ? parseFloat(found[1]) : NaN;
  }
  var chrome = version(/Chrome\/(\d+)/);
  var isOld = chrome
    ? chrome < ${OLDEST.chrome}
    : version(/Firefox\/(\d+)/) < ${OLDEST.firefox} || version(/Version\/([\d.]+).* Safari/) < ${OLDEST.safari};
  if (isOld || !(window.CSS && CSS.supports && CSS.supports("width", "1cqw")))
    document.write('${MESSAGE}<plaintext style="display:none">');
})();`;

/** The page, with the test for an old browser ahead of its styles and scripts. */
export function withTooOldMessage(page: string): string {
  const at = page.search(/<link rel="stylesheet"|<script/);
  if (at < 0) throw new Error("The page has no stylesheet or script to put the test for old browsers before");
  return `${page.slice(0, at)}<script>${TOO_OLD_SCRIPT}</script>\n${page.slice(at)}`;
}
