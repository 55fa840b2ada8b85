/** Whole numbers over whole numbers, so that nothing is ever rounded. 2/4 and 1/2 are different fractions of one value. */
export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

export function over(numerator: number, denominator: number): Fraction {
  return { numerator, denominator };
}

/** Negative if `a` is worth less than `b`, zero if the same, positive if more. */
export function compare(a: Fraction, b: Fraction): number {
  return a.numerator * b.denominator - b.numerator * a.denominator;
}

export function product(a: Fraction, b: Fraction): Fraction {
  return over(a.numerator * b.numerator, a.denominator * b.denominator);
}

export function reduced({ numerator, denominator }: Fraction): Fraction {
  const common = gcd(numerator, denominator);
  return over(numerator / common, denominator / common);
}

export function written({ numerator, denominator }: Fraction): string {
  return `${numerator}/${denominator}`;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

export function lcm(a: number, b: number): number {
  return (a * b) / gcd(a, b);
}
