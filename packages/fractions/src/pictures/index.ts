export type { Drawing, Shape } from "./drawing.ts";
export { layOutPicture, type PictureOptions } from "./lay-out.ts";
export { pictureToSvg } from "./svg.ts";
