// Finds what a style sheet asks of the browser.
import { type Block, type CssNode, parse, walk } from "css-tree";
import { byName, partsOf } from "./features.ts";

/** Functions stand at the top of the data's types, as `round` does, or under one, as `color-mix` does. */
const FUNCTIONS = byName(
  partsOf("css.types").concat(
    ["color", "gradient", "image", "basic-shape", "easing-function", "filter-function", "transform-function"].flatMap(
      (type) => partsOf(`css.types.${type}`),
    ),
  ),
);

export interface StyleUse {
  readonly feature: string;
  /** The vendors' prefixes that the same rule also gives the property. */
  readonly prefixes: readonly string[];
}

/** The features that a sheet uses, other than inside `@supports`, which is a test for them. */
export function styleFeatures(css: string): StyleUse[] {
  const uses: StyleUse[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    // A prefix already says that only some browsers are meant.
    if (node.type === "Declaration" && /^-\w/.test(node.property)) return walk.skip;
    const property = node.type === "Declaration" ? node.property : (this.declaration?.property ?? "");
    // Inside @font-face and the like, a declaration is no property.
    const owner = this.rule || !this.atrule ? "css.properties" : `css.at-rules.${this.atrule.name}`;
    const prefixes = prefixesOf(property, this.block);
    for (const feature of featuresOf(node, `${owner}.${property}`, this.atrule?.name)) uses.push({ feature, prefixes });
    return undefined;
  });
  return uses;
}

function featuresOf(node: CssNode, property: string, atRule: string | undefined): string[] {
  switch (node.type) {
    case "Declaration":
      return [property];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const [type] = FUNCTIONS.get(node.name) ?? [];
      const { first } = node.children;
      const isRelative = first?.type === "Identifier" && first.name === "from";
      return type ? [isRelative ? `${type}.relative_syntax` : type] : [`${property}.${node.name}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atRule}.${node.name}`];
    default:
      return [];
  }
}

function prefixesOf(property: string, block: Block | null): string[] {
  const written = block?.children.toArray().map((node) => (node.type === "Declaration" ? node.property : "")) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) => written.includes(prefix + property));
}
