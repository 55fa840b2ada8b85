import { WEATHERS, type Weather } from "@core/pet";
import { sheetOfPanels } from "../comic/sheet.ts";
import { PLACES } from "../places/whereabouts.ts";

const WIDE = { x: -400, y: -372, width: 800, height: 430 };
const MOMENTS = [
  ...[9, 14, 18, 21].map((hour): [number, Weather] => [hour, "clear"]),
  ...WEATHERS.filter((weather) => weather !== "clear").map((weather): [number, Weather] => [14, weather]),
];

/** Each place at the four times of day, and then in every other weather. */
export function drawSheet(): Promise<string[]> {
  return sheetOfPanels(
    { columns: 2, width: WIDE.width, height: WIDE.height },
    PLACES.flatMap((place) =>
      MOMENTS.map(
        ([hour, weather]) => [`${place} at ${hour}:00, ${weather}`, { place, hour, weather, focus: WIDE }] as const,
      ),
    ),
  );
}
