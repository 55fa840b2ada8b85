// Loaded on demand: the screens that hand a run to someone else.
import { readName } from "@core/ranking-protocol/name";
import { download } from "@core/shell/download";
import type { Replay } from "@core/snake";
import type { Progress } from "../kept/progress.ts";
import { challengeLink, raceLink, runLink } from "../links.ts";
import { noteOnScreen } from "../notices.ts";
import { nameScreen } from "../screens/nickname.ts";
import { dailyText } from "../sharing/daily-text.ts";
import { LONGEST_IN_CHAT, linkFile } from "../sharing/link-file.ts";
import { dailyScreen, linkScreen } from "../sharing/screen.ts";
import { sharingWords } from "../sharing/words.ts";
import type { App } from "./show.ts";

interface Offer {
  readonly title: string;
  readonly about: string;
  /** The link, from its hash on. */
  readonly hash: string;
  readonly sender?: { readonly name: string; rename(): void };
}

export function shareRun(app: App, replay: Replay, back: () => void): void {
  const { words } = app.saves;
  offerLink(app, { title: words.shareRun, about: sharingWords(words).aboutRun, hash: runLink(replay) }, back);
}

/** A run that is too long to have a `replay` is sent as its score. */
export function shareChallenge(
  app: App,
  title: string,
  { plan, state }: Progress,
  replay: Replay | undefined,
  back: () => void,
): void {
  const { aboutRace, aboutScore } = sharingWords(app.saves.words);
  if (replay) offerSignedLink(app, { title, about: aboutRace }, (name) => raceLink(replay, name), back);
  else offerLink(app, { title, about: aboutScore, hash: challengeLink(plan.options, state.score) }, back);
}

export function shareDaily({ saves, display }: App, day: string, { state }: Progress, back: () => void): void {
  const { words } = saves;
  const { resultCopied, copyResultByHand } = sharingWords(words);
  const text = dailyText(words, day, state, saves.streakOn(day), addressOf(""));
  const copy = (): Promise<void> => copyOut(text, resultCopied, copyResultByHand);
  display.menus.open(() => dailyScreen(words, text, { copy, back }), back);
  void copy();
}

/** A link with the player's nickname in it, which is asked for if there is none yet. */
export function offerSignedLink(
  app: App,
  offer: Pick<Offer, "title" | "about">,
  hashFor: (name: string) => string,
  back: () => void,
): void {
  const { saves, display } = app;
  const show = (name: string): void =>
    offerLink(app, { ...offer, hash: hashFor(name), sender: { name, rename: () => ask(() => show(name)) } }, back);
  const save = (name: string): void => {
    saves.change({ name });
    show(name);
  };
  const ask = (cancel: () => void): void =>
    display.menus.open(() => nameScreen(saves, save, cancel, sharingWords(saves.words).aboutName), cancel);
  const known = readName(saves.settings.name);
  if (known.problem) ask(back);
  else show(known.name);
}

/** A link that a chat app would take is copied at once. A longer one is first offered as a file. */
export function offerLink({ saves: { words }, display }: App, { hash, ...offer }: Offer, back: () => void): void {
  const { linkCopied, copyLinkByHand, fileNote } = sharingWords(words);
  const link = addressOf(hash);
  const copy = (): Promise<void> => copyOut(link, linkCopied, copyLinkByHand);
  const saveFile =
    link.length > LONGEST_IN_CHAT
      ? (): void => download("snake-vs.txt", linkFile(fileNote, link), "text/plain")
      : undefined;
  display.menus.open(() => linkScreen(words, { ...offer, link, saveFile }, { copy, back }), back);
  if (!saveFile) void copy();
}

function addressOf(hash: string): string {
  return new URL(location.pathname + hash, location.href).href;
}

/** A page served over plain HTTP, as in a classroom, may not use the clipboard, so there the text is shown selected. */
async function copyOut(text: string, copied: string, byHand: string): Promise<void> {
  const shown = document.querySelector(".sharing .link");
  try {
    await navigator.clipboard.writeText(text);
    noteOnScreen(copied);
  } catch {
    if (shown instanceof HTMLInputElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);
    noteOnScreen(byHand);
  }
}
