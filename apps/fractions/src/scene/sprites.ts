import { byId } from "@core/shell/dom";

export type Sprites = Record<"duck" | "grass" | "castle" | "coin", HTMLImageElement>;

/** The coin is only shown by the style sheet. Waiting for it here means the first one earned appears at once. */
export async function loadSprites(): Promise<Sprites> {
  const [duck, grass, castle, coin] = await Promise.all([load("duck"), load("grass"), load("castle"), load("coin")]);
  return { duck, grass, castle, coin };
}

/** The page names each file, so that they load alongside the script, and the one-file build can put them inside. */
async function load(name: string): Promise<HTMLImageElement> {
  const image = byId(`${name}-sprite`, HTMLImageElement);
  await image.decode();
  return image;
}
