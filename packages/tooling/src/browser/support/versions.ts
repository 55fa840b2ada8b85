export interface Versions {
  readonly chrome: number;
  readonly firefox: number;
  readonly safari: number;
}

/** The oldest browsers that the site supports. The build's target, its check and the message to older ones follow this. */
export const OLDEST: Versions = { chrome: 109, firefox: 115, safari: 16 };

/** The same browsers as esbuild names them. */
export const BUILD_TARGET: string[] = Object.entries({ ...OLDEST, ios: OLDEST.safari }).map((entry) => entry.join(""));
