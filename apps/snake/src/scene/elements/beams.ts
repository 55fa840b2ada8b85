import { disc, rounded } from "@core/shell/brush";
import { mix } from "@core/shell/motion";
import { type JourneyState, phaseAt, type Stage } from "@core/snake";
import { fillRun } from "../flesh.ts";
import { between, centreOf, type ElementPainter, type Frame, type Point } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { glow, roughly, type Sprite, sprite, stamp } from "../sprite.ts";

type Beam = Stage["lasers"][number];

const PHASES = ["off", "warn", "on"];

export const lasers: ElementPainter = beams(COLOURS.red, (stage) => stage.lasers);

const arms = beams(COLOURS.orange, (stage) => stage.turret?.beams ?? []);
const DOME = sprite(0.8, (context) => {
  shape(context, disc(0, 0, 0.7), "#39435c", COLOURS.ink);
  stroke(context, disc(0, 0, 0.52), COLOURS.slate);
  shape(context, "M0-.66.24-.2H-.24Z", COLOURS.orange);
  shape(context, disc(0, 0, 0.27), COLOURS.orange, COLOURS.ink);
  shape(context, disc(0, 0, 0.1), COLOURS.white);
});

/** Its dome points to the beam that fires next. */
export const turret: ElementPainter = {
  floor: arms.floor,

  above(frame: Frame<JourneyState>): void {
    const { board, room } = frame.state;
    if (!board.turret) return;
    arms.above?.(frame);
    const leads = board.turret.beams.map((beam) => {
      const { name, age } = phaseAt(beam, room.step);
      return PHASES.indexOf(name) + age / beam[name];
    });
    const corner = centreOf(board, board.turret.block[0] ?? 0);
    stamp(frame, DOME, { x: corner.x + 0.5, y: corner.y + 0.45 }, (leads.indexOf(Math.max(...leads)) * Math.PI) / 2);
  },
};

/** Dotted when off. A charge runs down the line as the warning, and it fires on arrival. It thins on its last step. */
function beams(colour: string, beamsOf: (stage: Stage) => readonly Beam[]): ElementPainter {
  const charge = sprite(0.7, (context) => {
    glow(context, 0.7, colour, "bb");
    shape(context, disc(0, 0, 0.17), COLOURS.white);
  });
  const emitter = emitterSprite(colour);
  return {
    floor(context: CanvasRenderingContext2D, stage: Stage): void {
      for (const { x, y } of beamsOf(stage).flatMap(({ cells }) => cells.map((cell) => centreOf(stage, cell)))) {
        shape(context, rounded(x - 0.5, y - 0.5, 1, 1, 0), `${colour}24`);
      }
      context.setLineDash([0, 1 / 3]);
      for (const beam of beamsOf(stage)) {
        const [from, to] = endsOf(stage, beam);
        stroke(context, `M${from.x} ${from.y}L${to.x} ${to.y}`, colour, 0.14);
      }
      context.setLineDash([]);
    },

    above(frame: Frame<JourneyState>): void {
      const { context, state, progress } = frame;
      // The emitter hides one flat end of a ray, and the charge the other.
      const ray = (from: Point, to: Point, tint: string, width: number): void => {
        context.fillStyle = tint;
        fillRun(context, { from, to }, width / 2);
      };
      for (const beam of beamsOf(state.board)) {
        const { name, age } = phaseAt(beam, state.room.step);
        const [from, to] = endsOf(state.board, beam);
        if (name === "warn") {
          const tip = between(from, to, (age + progress) / beam.warn);
          ray(from, tip, colour, 0.2);
          stamp(frame, charge, tip, 0, 1.3);
        } else if (name === "on") {
          const width = age === beam.on - 1 ? mix(0.55, 0.2, progress) : 1;
          ray(from, to, `${colour}44`, 0.95 * width);
          ray(from, to, colour, 0.55 * width);
          ray(from, to, COLOURS.white, 0.22 * width);
          stamp(frame, charge, to, 0, roughly(1.5 * width));
        }
        stamp(frame, emitter, centreOf(state.board, beam.emitter), Math.atan2(to.x - from.x, from.y - to.y));
      }
    },
  };
}

function emitterSprite(colour: string): Sprite {
  return sprite(0.8, (context) => {
    context.scale(1.15, 1.15);
    shape(context, rounded(-0.2, -0.62, 0.4, 0.5, 0.08), COLOURS.steel, COLOURS.ink);
    shape(context, rounded(-0.42, -0.36, 0.84, 0.8, 0.2), COLOURS.ink, colour);
    shape(context, disc(0, 0.04, 0.2), colour);
  });
}

/** From the emitter's face to the far edge of the last cell. */
function endsOf(stage: Stage, { emitter, cells }: Beam): [Point, Point] {
  const [source, first] = [centreOf(stage, emitter), centreOf(stage, cells[0] ?? emitter)];
  return [between(source, first, 0.5), between(source, first, cells.length + 0.35)];
}
