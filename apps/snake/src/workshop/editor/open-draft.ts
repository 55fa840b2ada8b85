import type { Course } from "@core/snake/course";
import { Session } from "../editing/session.ts";
import type { Tool } from "../editing/strokes.ts";

/** What is remembered of a draft from one visit to the editor to the next, for as long as the page lives. */
export interface OpenDraft {
  readonly id: string;
  readonly session: Session;
  tool: Tool;
  isMirrored: boolean;
}

export function openDraft(id: string, course: Course, seed: number): OpenDraft {
  return { id, session: new Session({ course, seed, index: 0 }), tool: "blocks", isMirrored: false };
}
