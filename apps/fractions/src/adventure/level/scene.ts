import type { Box } from "@core/fractions";
import { layoutOf, type Point, type Problem, type State, viewOf } from "@core/fractions/adventure";
import { at, type Context } from "@core/shell/brush";
import type { Layer } from "@core/shell/layer";
import { prefersCalm } from "@core/shell/motion";
import { Particles } from "@core/shell/particles";
import type { Tone } from "@core/shell/speaker";
import type { Viewport } from "@core/shell/viewport";
import type { DuckPainter } from "../../scene/duck.ts";
import type { Look } from "../art/look.ts";
import { paintKeyHint } from "../art/signs.ts";
import type { SitePainter, SiteView } from "../art/site-painter.ts";
import type { Stage } from "../art/stage.ts";
import type { Painters } from "../mechanics/painters.ts";
import { Camera, runningWidth } from "./camera.ts";
import { Cast, feetOf } from "./cast.ts";
import { feedbackOf, verdictFeedback } from "./feedback.ts";
import { MovingParts } from "./moving-parts.ts";
import { Scenery } from "./scenery.ts";

/** Pixels behind and above the duck's feet at which the key for its action is shown. */
const HINT = { aside: 32, lift: 62 };

/** As a share of its size on the five-question island. */
const DUCK_SIZE = 1.1;

export interface Art {
  readonly look: Look;
  readonly painters: Painters;
  readonly duck: DuckPainter;
}

interface Frame {
  readonly previous: State;
  readonly state: State;
  /** How far the picture is from `previous` to `state`, 0 to 1. */
  readonly progress: number;
  readonly elapsedMs: number;
}

interface Site {
  readonly view: SiteView<Problem>;
  readonly painter: SitePainter<Problem>;
}

/** Paints one level on the canvas, back to front. It knows no rule. */
export class Scene {
  readonly #viewport: Viewport;
  readonly #painters: Painters;
  readonly #camera = new Camera();
  readonly #particles = new Particles();
  readonly #scenery: Scenery;
  readonly #parts: MovingParts;
  readonly #cast: Cast;
  #view: Box = { x: 0, y: 0, width: 1, height: 1 };
  /** The scale that pictures were last painted at. While the view zooms, they are stretched and not painted again. */
  #paintedScale = 0;

  constructor(viewport: Viewport, state: State, { look, painters, duck }: Art) {
    const layout = layoutOf(state);
    this.#viewport = viewport;
    this.#painters = painters;
    this.#scenery = new Scenery(layout, look, state.level);
    this.#parts = new MovingParts(layout, look);
    this.#cast = new Cast(layout, look.friend, duck);
  }

  /** The point of the level at a share of the canvas's width and height. */
  pointAt(across: number, down: number): Point {
    const { x, y, width, height } = this.#view;
    return { x: x + across * width, y: y + down * height };
  }

  /** Starts the movements and sounds of a step. `now` is in milliseconds of play. */
  react(previous: State, state: State, now: number, sound: (tones: readonly Tone[]) => void): void {
    const feet = feetOf(state);
    const site = this.#siteOf(state, state.current, feet, 0);
    const feedbacks = state.events.map(feedbackOf);
    if (site?.view.isRevealed && site.view.phase === "showing" && !isShowingVerdict(previous))
      feedbacks.push(verdictFeedback(site.view.last?.verdict.correct ?? false));
    for (const { sound: tones, burst, lift = 0 } of feedbacks) {
      if (tones) sound(tones);
      if (burst) this.#particles.emit(burst, feet.x, feet.y - lift);
    }
    this.#cast.react(previous, state, now);
    if (state.events.some(({ type }) => type === "bounced")) this.#parts.bounce(feet, now);
    if (Math.abs(feet.x - feetOf(previous).x) > 2 * this.#view.width) this.#camera.cut();
    site?.painter.cue?.(site.view, state.events, {
      sound,
      burst: (burst, x, y) => this.#particles.emit(burst, site.view.origin.x + x, site.view.origin.y + y),
    });
  }

  paint(frame: Frame, now: number): void {
    const { previous, state, progress, elapsedMs } = frame;
    const context = this.#viewport.begin();
    const { canvas } = context;
    // For one frame after it is shown, the canvas does not know its size.
    if (canvas.width === 1) return;
    const aspect = canvas.width / canvas.height;
    const seconds = prefersCalm() ? 0 : now / 1000;
    const duck = this.#cast.duckAt(previous, state, progress, now);
    const current = this.#siteOf(state, state.current, duck, progress);
    const view = this.#camera.follow(state, duck, current?.view ?? null, aspect, elapsedMs);
    this.#view = view;

    const far = runningWidth(aspect);
    const stageOn = (target: Context): Stage => this.#stageFor(target, view, seconds);
    this.#scenery.paint(context, { view, far: { width: far, height: Math.ceil(far / aspect) }, seconds, stageOn });
    const stage = stageOn(context);
    const sites = layoutOf(state).sites.flatMap(({ x, width }, index) => {
      if (x > view.x + view.width || x + width < view.x) return [];
      return (index === state.current ? current : this.#siteOf(state, index, duck, progress)) ?? [];
    });
    const atSites = (paint: (site: Site) => void): void => {
      for (const site of sites) at(context, site.view.origin.x, site.view.origin.y, () => paint(site));
    };

    this.#parts.paint(stage, view, frame, now);
    atSites(({ painter, view: site }) => painter.paint(stage, site));
    this.#cast.paintOthers(stage, view, state);
    // The duck keeps its size on the screen when the view draws back to hold a challenge.
    at(context, duck.x, duck.y, () => {
      context.scale((DUCK_SIZE * view.width) / far, (DUCK_SIZE * view.width) / far);
      const near = { ...stage, scale: (DUCK_SIZE * canvas.width) / far };
      if (state.lostTicks === 0)
        this.#cast.paintDuck(near, frame, current?.painter.stance?.(current.view) ?? null, now);
    });
    this.#parts.paintPits(stage, view);
    atSites(({ painter, view: site }) => painter.paintFront?.(stage, site));
    if (current?.view.reached && !document.documentElement.hasAttribute("data-touch"))
      paintKeyHint(stage, duck.x + (state.duck.facing === "left" ? HINT.aside : -HINT.aside), duck.y - HINT.lift);
    this.#particles.paint(context, elapsedMs);
  }

  /** Puts the context in the level's coordinates. */
  #stageFor(context: Context, view: Box, seconds: number): Stage {
    const scale = context.canvas.width / view.width;
    if (this.#camera.isSettled || this.#paintedScale === 0) this.#paintedScale = scale;
    // Whole device pixels keep the duck from swimming against the land.
    context.setTransform(scale, 0, 0, scale, -Math.round(view.x * scale), -Math.round(view.y * scale));
    const surface = { context, scale: this.#paintedScale };
    const put = (layer: Layer, x = 0, y = 0): void =>
      surface.scale === scale ? layer.copy(surface, x, y) : at(context, x, y, () => layer.draw(surface));
    return { ...surface, seconds, put };
  }

  #siteOf(state: State, index: number, duck: Point, progress: number): Site | null {
    const view = viewOf(state, index);
    const painter = view && this.#painters.get(view.problem.mechanic);
    if (!view || !painter) return null;
    const feet = { x: duck.x - view.origin.x, y: duck.y - view.origin.y };
    // The picture is between the last tick and this one, as the duck's is.
    const age = progress === 0 ? view.age : Math.max(0, view.age - 1 + progress);
    return { painter, view: { ...view, age, duck: feet } };
  }
}

function isShowingVerdict(state: State): boolean {
  const view = viewOf(state);
  return view?.phase === "showing" && view.isRevealed;
}
