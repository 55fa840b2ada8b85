import type { State } from "@core/snake";
import type { RecordedRun } from "../race/pacer.ts";
import type { Standing } from "../race/standing.ts";
import type { Words } from "./en.ts";

export function pacerName({ race }: Words, { name, isOwn }: Pick<RecordedRun, "name" | "isOwn">): string {
  return isOwn ? race.own : (name ?? race.unnamed);
}

/** Such as "20 ahead" or "1.4 s behind". */
export function leadText(words: Words, { place, by, margin }: Standing): string {
  if (place === "level" || by === "win") return words.race.places[place];
  return words.race[place](by === "time" ? seconds(words, margin) : margin.toLocaleString(words.tag));
}

/** Where the other run is, if not on the player's board. If it is, what it will come to. */
export function whereabouts(words: Words, own: State, { other, hasFinished }: Standing, final: State): string {
  if (hasFinished) return other.status === "won" ? words.race.wonIn(seconds(words, other.timeMs)) : words.race.finished;
  if (other.mode !== "classic" && other.stage !== own.stage)
    return words.race.isOn(`${words.stageNames[other.mode]} ${other.stage}`);
  return `${words.toBeat} ${markOf(words, final)}`;
}

/** What a finished run has to be beaten on: its time if it won, and otherwise its points. */
export function markOf(words: Words, { status, score, timeMs }: State): string {
  return status === "won" ? seconds(words, timeMs) : score.toLocaleString(words.tag);
}

function seconds({ tag }: Words, ms: number): string {
  return `${(ms / 1000).toLocaleString(tag, { maximumFractionDigits: ms < 1000 ? 3 : 1 })}\u00a0s`;
}
