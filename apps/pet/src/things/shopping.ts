// The shop and the moving of furniture, which are fetched when the player first asks for either.
export { Arranging } from "./arranging.ts";
export { shop } from "./shop.ts";
