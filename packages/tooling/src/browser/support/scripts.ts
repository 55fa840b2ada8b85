// Finds what a minified script asks of the browser. Syntax needs no check: the build rewrites or refuses it.
import { type Expression, type Node, type Program, parseSync, Visitor } from "oxc-parser";
import { byName, isKnown, lacking, partsOf } from "./features.ts";
import type { Versions } from "./versions.ts";

const INTERFACES = [...partsOf("api"), ...partsOf("javascript.builtins"), ...partsOf("javascript.builtins.Intl")];
const MEMBERS = byName(INTERFACES.flatMap(partsOf));
const WINDOW = ["window", "globalThis", "self"];
const MAKES_ITERATOR = ["keys", "values", "entries", "matchAll"];
/** Looked for in strings too: for an old target, the build moves such a pattern into `new RegExp`, which then throws. */
const PATTERN_SYNTAX = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?(?:[ims]+|[ims]*-[ims]+):/,
};

/** The features that the scripts of one page use, other than through `?.`, which is a test for them. */
export function scriptFeatures(scripts: readonly string[], versions: Versions): string[] {
  const programs = scripts.map(parse);
  const ownNames = new Set(programs.flatMap(namesDefinedIn));
  const features: string[] = [];
  const tested = new Set<Node>();
  const inText = (text: string): void => {
    for (const [feature, syntax] of Object.entries(PATTERN_SYNTAX)) if (syntax.test(text)) features.push(feature);
  };
  const inFlags = (flags: unknown): void => {
    if (String(flags).includes("v")) features.push("javascript.builtins.RegExp.unicodeSets");
  };
  // A parent is visited before its children, so it can rule them out.
  const notGlobal = new Set<Node>();
  const noteKey = ({ key, computed }: { key: Node; computed: boolean }): void => {
    if (!computed) notGlobal.add(key);
  };
  const visitor = new Visitor({
    Property: noteKey,
    MethodDefinition: noteKey,
    PropertyDefinition: noteKey,
    Identifier(node): void {
      if (!notGlobal.has(node)) features.push(...globalFeature(node.name));
    },
    MemberExpression(node): void {
      noteKey({ key: node.property, computed: node.computed });
      if (node.optional) tested.add(node.object);
      const name = nameOf(node);
      if (!name || tested.has(node)) return;
      features.push(...(knownMember(node.object, name) ?? (ownNames.has(name) ? [] : anyMember(name, versions))));
    },
    AssignmentExpression({ left }): void {
      // A canvas's settings, such as `filter`, share their names with much older things.
      if (left.type !== "MemberExpression" || left.object.type === "ThisExpression") return;
      if (nameOf(left.object) !== "style" && !isKnown(`api.HTMLElement.${nameOf(left)}`))
        features.push(`api.CanvasRenderingContext2D.${nameOf(left)}`);
    },
    CallExpression({ callee, optional, arguments: [first] }): void {
      if (optional) tested.add(callee);
      if (nameOf(callee) === "addEventListener" && first?.type === "Literal")
        features.push(...anyMember(`${first.value}_event`, versions));
    },
    NewExpression({ callee, arguments: [, flags] }): void {
      if (nameOf(callee) === "RegExp" && flags?.type === "Literal") inFlags(flags.value);
    },
    Literal(node): void {
      inText("regex" in node ? node.regex.pattern : String(node.value));
      if ("regex" in node) inFlags(node.regex.flags);
    },
    TemplateElement: ({ value }): void => inText(value.raw),
  });
  for (const program of programs) visitor.visit(program);
  return features;
}

function parse(script: string): Program {
  const { program, errors } = parseSync("script.js", script, { sourceType: "module", preserveParens: false });
  if (errors[0]) throw new Error(errors[0].message);
  return program;
}

/** `b` for both `b` and `a.b`. */
function nameOf(node: Node): string | undefined {
  if (node.type === "MemberExpression") return node.computed ? undefined : nameOf(node.property);
  return node.type === "Identifier" ? node.name : undefined;
}

/** The names of the script's own fields and methods. */
function namesDefinedIn(program: Program): string[] {
  const keys: Node[] = [];
  new Visitor({
    ObjectExpression: ({ properties }) => keys.push(...properties.flatMap((part) => ("key" in part ? part.key : []))),
    MethodDefinition: ({ key }) => keys.push(key),
    PropertyDefinition: ({ key }) => keys.push(key),
  }).visit(program);
  return keys.flatMap((key) => nameOf(key) ?? []);
}

function globalFeature(name: string): string[] {
  // Minified names are short, and no global is.
  if (name.length < 3) return [];
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].filter(isKnown).slice(0, 1);
}

/** A member of something whose kind is plain to see: `Intl.Segmenter`, `navigator.share`, `map.keys().find`. */
function knownMember(object: Expression, name: string): string[] | undefined {
  if (object.type === "CallExpression" && object.callee.type === "MemberExpression") {
    const isIterator =
      MAKES_ITERATOR.includes(nameOf(object.callee) ?? "") && nameOf(object.callee.object) !== "Object";
    return isIterator ? [`javascript.builtins.Iterator.${name}`] : undefined;
  }
  if (object.type !== "Identifier") return undefined;
  const owner = object.name;
  if (WINDOW.includes(owner)) return globalFeature(name);
  const kind = owner.replace(/^./, (letter) => letter.toUpperCase());
  const paths = [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`, `api.${kind}.${name}`];
  const feature = paths.find(isKnown);
  return feature ? [feature] : undefined;
}

/** A script has no types, so a member of anything else is too new only if everything with such a member lacks it. */
function anyMember(name: string, versions: Versions): string[] {
  const isThere = (feature: string): boolean => lacking(feature, versions).length === 0;
  // An interface that is itself missing is caught where the script first reaches for it.
  const candidates = MEMBERS.get(name)?.filter((feature) => isThere(feature.slice(0, -name.length - 1))) ?? [];
  return candidates.some(isThere) ? [] : candidates.slice(0, 1);
}
