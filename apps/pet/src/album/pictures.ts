// The pictures of a grave: each moment of his strip, and his portrait. Each fills a canvas at its present size.
import { tablesOf } from "@core/pet";
import type { Grave, Moment } from "@core/pet/household";
import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import { type Drawing, flat, inked, line, put, ready } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { AMBER, BROWN, MAROON, WOOD } from "../art/palette.ts";
import { character } from "../cast/characters.ts";
import { stagedIncident } from "../comic/incident.ts";
import { type Panel, paintPanel } from "../comic/panel.ts";
import { paintEnding } from "../endings/endings.ts";
import { ENDING_SIZE } from "../endings/picture.ts";
import { paintSilhouette } from "../endings/silhouette.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { AWED, confetti, GLUM, PROUD, SMUG } from "../places/acting.ts";
import { rect } from "../places/shapes.ts";
import { writing } from "../places/writing.ts";
import type { Build } from "../rabbit/builds.ts";
import { DOINGS } from "../rabbit/doings/doings.ts";
import { breathing, MOODS } from "../rabbit/moods.ts";
import { AT_REST, hands, type Pose } from "../rabbit/pose.ts";
import { headOf, paintRabbit } from "../rabbit/rig.ts";
import { endOf } from "./script.ts";

export type Painter = (canvas: HTMLCanvasElement) => void | Promise<void>;

/** The instant of an animation that a still shows, in seconds. */
const STILL = 1.1;
/** He comes of age at midnight, but nobody sees it until this hour. */
const MORNING = 9;
const WITH_CALLER = { x: -235, y: -285, width: 470, height: 315 };
const CLOSE_UP = { x: -150, y: -225, width: 300, height: 255 };

const BOX_BACK: Drawing = [inked(BROWN, "M-74-52-58-70H58L74-52Z")];
const BOX_FRONT: Drawing = [
  inked(WOOD, rect(-74, -52, 148, 66)),
  inked(AMBER, "M-74-52-112-34-100-18-74-40ZM74-52 114-68 120-48 74-36Z"),
  flat("#e9cf9c", rect(-9, -50, 18, 16)),
  line("M50-34V-12M43-20 50-12 57-20M42-5H58", MAROON, 3.5),
  writing("FRÁGIL", -16, -14, 16, MAROON),
];

/** The pose for a condition, or for an attribute that he lacked. */
const AILING: Partial<Record<string, string>> = {
  coma: "coma",
  sick: "sick",
  hangover: "hangover",
  enrolled: "crying",
  expelled: "happy",
  mood: "angry",
  health: "sick",
  social: "bored",
};

const mood = (id?: string): Pose => (entryOf(MOODS, id) ?? breathing)(STILL);

function buildAt({ teen, destiny }: Grave, { age, hat }: Moment): Build {
  return buildOf({ age, destiny, story: { teen, hat } });
}

/** Him at something that only this destiny does. */
function tradeOf(destiny: string): Pose | undefined {
  const actions = Object.entries(tablesOf({ tables: null }).actions);
  const [id] = actions.find(([, { needs, away }]) => !away && needs?.anyOf?.includes(`destiny.${destiny}`)) ?? [];
  return entryOf(DOINGS, id)?.(STILL);
}

function staging(moment: Moment): Partial<Panel> {
  const { kind, id } = moment;
  switch (kind) {
    case "arrival":
      return { pose: { ...AWED, y: -26, ...hands(-40, 12) }, behind: BOX_BACK, before: BOX_FRONT, focus: CLOSE_UP };
    case "choice": {
      const caller = character(moment.character ?? "", moment.face ?? "", moment.prop, STILL, true);
      return {
        pose: { ...(moment.choice ? { lookX: 0.6, ...mood(moment.pose) } : { turnedAway: true }), x: -100 },
        behind: [put(caller, 118, -4)],
        focus: WITH_CALLER,
      };
    }
    case "teen":
      return { pose: SMUG, behind: confetti(), hour: MORNING };
    case "destiny":
    case "age":
      return { pose: tradeOf(id) ?? { ...PROUD, y: -16 }, behind: confetti(), hour: MORNING };
    case "habit":
      return { pose: entryOf(DOINGS, id)?.(STILL) ?? mood("happy") };
    case "high":
      return { pose: mood("happy"), behind: confetti() };
    case "condition":
      return { pose: mood(entryOf(AILING, id)), ...((id === "enrolled" || id === "expelled") && { place: "school" }) };
    default:
      return { pose: entryOf(AILING, id) ? mood(AILING[id]) : GLUM };
  }
}

/** Rejects if a place cannot be downloaded. */
export function momentPainter(grave: Grave, moment: Moment): Painter {
  const { kind, id, place = "home", luck = "bad", time, age } = moment;
  if (kind === "end") return endingPainter(grave.ending, { ...grave, age });
  const setting = { place, hour: (time / 3600) % 24, weather: "clear", build: buildAt(grave, moment) } as const;
  return async (canvas) =>
    paintPanel(
      canvas,
      kind === "incident" ? await stagedIncident(id, luck, setting) : { ...setting, ...staging(moment) },
    );
}

export function endingPainter(ending: string | null, deceased: Parameters<typeof paintEnding>[2]): Painter {
  return (canvas) => paintEnding(fitted(canvas), ending, deceased);
}

export function silhouettePainter(ending: string): Painter {
  return (canvas) => paintSilhouette(fitted(canvas), ending);
}

/** The photograph on his gravestone: head and ears, as he last was. */
export function portraitPainter(grave: Grave): Painter {
  return (canvas) => {
    const [context, build] = [ready(contextOf(canvas)), buildAt(grave, endOf(grave))];
    const stance = { ...AT_REST, ...SMUG };
    const scale = canvas.height / 215;
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height * 0.62 - headOf(build, stance).y * scale);
    paintRabbit(context, build, stance);
  };
}

function fitted(canvas: HTMLCanvasElement): Context {
  const context = contextOf(canvas);
  context.setTransform(canvas.width / ENDING_SIZE.width, 0, 0, canvas.height / ENDING_SIZE.height, 0, 0);
  return context;
}
