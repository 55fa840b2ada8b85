// What is in each panel of his story.
import { appearance, type Card, type Outcome, type State } from "@core/pet";
import { type Drawing, flat, put, star } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { YELLOW } from "../art/palette.ts";
import { drop, query, thought } from "../art/signs.ts";
import { character } from "../cast/characters.ts";
import { DECOR } from "../lives/decor.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { breathing, MOODS } from "../rabbit/moods.ts";
import { type Animation, bounce, ears, hands, type Pose, swing } from "../rabbit/pose.ts";
import { REACTIONS } from "../rabbit/reactions.ts";
import type { Shot } from "./frame.ts";

/** From the middle of the panel. */
const [HIS_X, CALLER_X] = [-104, 112];
const TALKING_SECONDS = 3;
/** He is seen as he is, rather than listening, while he is in no state to. */
const DEAF = ["sleeping", "coma", "drunk", "very-drunk", "hangover", "sick"];
const RAYS: Drawing = [flat(`${YELLOW}b0`, star(14, 300, 110)), flat("#fff8d9", star(14, 190, 96))];

/** How he takes each of a caller's faces. */
const LISTENING: Partial<Record<string, Animation>> = {
  glad: (t) => ({ lids: 0, tilt: 0.1, mouth: "flat", signs: [put(query, 80, -40, 0.9, 0.15 * swing(t, 0.6))] }),
  sly: () => ({ lids: 0.5, scowl: 0.4, lean: -0.06, mouth: "flat", rightFlop: 1.2, ...hands(-30, 32) }),
  cross: (t) => ({
    lids: 0,
    pupils: 3,
    lean: -0.12,
    mouth: "wavy",
    ...ears(0.7, 1.1),
    ...hands(-14, 24),
    signs: [put(drop, 72, -18 + 14 * ((t * 0.7) % 1), 0.4)],
  }),
  worried: () => ({ lids: 0, scowl: -0.7, mouth: "open", ...ears(0.1, 0), ...hands(-40, 34, 18, 2) }),
};

function setting(state: State, hour: number, place = "home"): ReturnType<Shot> {
  return { place, hour, weather: state.weather, build: buildOf(state) };
}

/** Moves him, and whatever he has on the floor about him. */
function shifted(pose: Pose, x: number): Pose {
  return { ...pose, x: x + (pose.x ?? 0), behind: [put(pose.behind ?? [], x)], before: [put(pose.before ?? [], x)] };
}

export function askingShot(state: State, { character: who, face = "glad", prop, place }: Card, hour: number): Shot {
  const { pose } = appearance(state);
  const listening = entryOf(LISTENING, face) ?? LISTENING.glad;
  const animation = DEAF.includes(pose)
    ? (MOODS[pose] ?? breathing)
    : (t: number): Pose => ({ ...breathing(t), lookX: 0.8, ...listening?.(t) });
  return (t) => ({
    ...setting(state, hour, place),
    pose: shifted(animation(t), HIS_X),
    before: [put(character(who, face, prop, t, t < TALKING_SECONDS), CALLER_X)],
  });
}

/** He has the front of the panel, and the caller looks on. */
export function outcomeShot(state: State, card: Card, outcome: Outcome, hour: number): Shot {
  const animation = entryOf(MOODS, outcome.pose) ?? breathing;
  const face = faceAfter(outcome) ?? card.face ?? "glad";
  return (t) => ({
    ...setting(state, hour, card.place),
    pose: shifted(animation(t), -68),
    behind: [put(character(card.character, face, undefined, t), 126, -34, 0.8)],
  });
}

function faceAfter({ changes = {}, money = 0, starts }: Outcome): string | undefined {
  const { health = 0, social = 0, discipline = 0 } = changes;
  if (starts || health < 0) return "worried";
  if (money < 0) return "sly";
  if (social !== 0) return social > 0 ? "glad" : "cross";
  return discipline > 0 ? "glad" : undefined;
}

/** He dreams of the tool of a trade. */
export function dreamShot(state: State, tool: Drawing, hour: number): Shot {
  const dream = thought(tool);
  return (t) => ({
    ...setting(state, hour),
    pose: shifted({ ...breathing(t), lookX: 0.7, lookY: -0.8, tilt: 0.12, lids: 0.3, ...hands(-40, 34, 14, 2) }, -70),
    before: [put(dream, 104, -186 + 4 * swing(t, 0.4), 2.2)],
  });
}

/** In the clothes of his new role, between the things that it brings to his room. */
export function revealShot(state: State, role: string, hour: number): Shot {
  const decor = entryOf(DECOR, role);
  return (t) => ({
    ...setting(state, hour),
    // Stars about his head would hide what he has on it.
    pose: { ...REACTIONS.growing.animation(t), y: -12 * bounce(t, 1.5), signs: [] },
    behind: [
      put(RAYS, 0, -120, 1, 0.12 * t),
      put(decor?.poster ?? [], -148, -130, 1.5, -0.14),
      put(decor?.stand ?? [], 146, -6, 1.3),
    ],
  });
}
