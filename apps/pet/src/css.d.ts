/** A style sheet imported `with { type: "text" }` loads with its script, and so stays out of the first load. */
declare module "*.css" {
  const text: string;
  export default text;
}
