// Quiz sites and chat programs write school arithmetic in LaTeX. Every pattern here has a bounded length, to stay linear.

const SIGNS = new Map(
  Object.entries({
    times: "×",
    cdot: "×",
    div: "÷",
    le: "≤",
    leq: "≤",
    ge: "≥",
    geq: "≥",
    ne: "≠",
    neq: "≠",
    lt: "<",
    gt: ">",
    approx: "≈",
    square: "□",
    Box: "□",
    dots: "…",
    ldots: "…",
    quad: " ",
    left: "",
    right: "",
    displaystyle: "",
  }),
);

const BRACKETED = /\\\((.{1,400}?)\\\)|\\\[(.{1,400}?)\\\]|\$\$([^$]{1,400})\$\$/g;
/** The first alternative steps over the dollar sign of R$ 5. */
const DOLLARED = /(?:\\|\bR|\bUS)\$|\$((?:\\\$|[^$]){1,400})\$/g;
/** What stands between two dollar signs is a formula, and not the words between two prices. */
const FORMULA = /\\|^[\w(-](?:[\d +\-=<>/.,:(){}xy]*[\d)xy])?$/;
const TERM = String.raw`\{([^{}]{1,40})\}|(\d)`;
const FRACTION = new RegExp(String.raw`(\d ?)?\\(?:[dtcs]|nice)?frac ?(?:${TERM}) ?(?:${TERM})`, "g");
const OVER = /\{([^{}\\]{1,40})\\over ?([^{}\\]{1,40})\}/g;
const WORDS = /\\(?:text(?:bf|it|rm)?|math(?:rm|bf)|mbox) ?\{([^{}]{0,200})\}/g;
/** Fractions within fractions. */
const DEEPEST = 3;

/** A command that is not known stays as it is, for `hasLatex` to find. */
export function withoutLatex(text: string): string {
  if (!/[\\${]/.test(text)) return text;
  let plain = text
    .replace(BRACKETED, (_, round, square, dollars) => round ?? square ?? dollars)
    .replace(DOLLARED, (whole, formula = "") => (FORMULA.test(formula) ? formula : whole))
    .replace(/(\d)\{([,.])\}/g, "$1$2")
    .replace(/\\([a-zA-Z]+)/g, (whole, name) => SIGNS.get(name) ?? whole)
    .replace(/\\[,;: ]/g, " ")
    .replace(/\\([%$_])/g, "$1")
    .replace(WORDS, "$1")
    .replace(OVER, "\\frac{$1}{$2}");
  for (let depth = 0; depth < DEEPEST; depth++)
    plain = plain.replace(
      FRACTION,
      (_, wholes = "", top, topDigit, bottom, bottomDigit) =>
        `${wholes && `${wholes.trim()} `}${term(top ?? topDigit)}/${term(bottom ?? bottomDigit)}`,
    );
  return plain;
}

export function hasLatex(text: string): boolean {
  return /\\[a-zA-Z]{2}|\\[([]|[\^_]\{/.test(text);
}

function term(text: string): string {
  return /^-?[\w?□,.]+$/.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}
