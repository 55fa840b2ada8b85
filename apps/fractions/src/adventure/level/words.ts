import type { ChallengeView } from "@core/fractions/adventure";
import { layoutOf, type State, viewOf } from "@core/fractions/adventure";
import type { Friend } from "../art/look.ts";

/** Ticks for which the reason of a right answer stays up while the duck runs on. */
const PRAISE_TICKS = 150;
/** Ticks for which the reason of a miss stays up once the duck may try again. Then the prompt is back. */
const WHY_TICKS = 360;
/** Pixels from the level's start within which the friend is still talking. */
const GREETING_REACH = 400;

export interface Message {
  readonly kind: "friend" | "prompt" | "right" | "wrong" | "none";
  readonly text: string;
  /** Who says it, or what to know before it. */
  readonly lead?: string;
  /** What only a screen reader is told, after the text. */
  readonly unseen?: string;
}

/** What the banner says at this moment. `view` is that of the current challenge. */
export function messageOf(state: State, view: ChallengeView | null, friend: Friend): Message {
  if (state.status === "won") return { kind: "friend", lead: `${friend.name}:`, text: friend.thanks };
  if (view && view.phase !== "ahead") {
    const { problem, last, isRevealed } = view;
    if (last && isRevealed && (view.phase === "showing" || view.age < WHY_TICKS))
      return { kind: last.verdict.correct ? "right" : "wrong", text: last.verdict.why };
    const { lesson, rounds } = state.challenges[state.current] ?? {};
    const lead = lesson ? "Aprenda:" : rounds?.length === 1 ? undefined : "Mais uma!";
    return {
      kind: "prompt",
      lead,
      text: (view.scaffold && problem.teaching) || problem.prompt,
      unseen: problem.description,
    };
  }
  const solved = viewOf(state, state.current - 1);
  if (solved?.last && solved.age < PRAISE_TICKS) return { kind: "right", text: solved.last.verdict.why };
  const greeting = friend.greetings[state.level];
  if (greeting && state.current === 0 && state.duck.x < layoutOf(state).start.x + GREETING_REACH)
    return { kind: "friend", lead: `${friend.name}:`, text: greeting };
  return { kind: "none", text: "" };
}
