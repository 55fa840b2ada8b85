import type { State } from "@core/pet";
import { html } from "@core/shell/dom";

/** A canvas that draws an incident at whatever size the page gives it. The caption beside it says what it shows. */
export function incidentPicture(state: State, id: string, hour: number, cannotShow?: () => void): HTMLCanvasElement {
  const canvas = html("canvas", "incident-picture");
  canvas.setAttribute("aria-hidden", "true");
  const observer = new ResizeObserver(() => {
    if (!canvas.isConnected) return observer.disconnect();
    import("../comic/incident.ts")
      .then(({ paintIncident }) => paintIncident(canvas, state, id, hour))
      .catch(() => {
        canvas.remove();
        cannotShow?.();
      });
  });
  observer.observe(canvas);
  return canvas;
}
