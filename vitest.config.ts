import { configDefaults, defineConfig } from "vitest/config";

/** What `npm run test:quick` runs. None of it needs a browser or the network. */
const ENGINE_TESTS = [
  "packages/{kit,fractions,snake,pet}/src/**/*.test.ts",
  "packages/tooling/src/{circles,contract,manual,release/declarations}/*.test.ts",
  "packages/tooling/src/release/exports.test.ts",
];

/** These only catch a hang. Speed is measured by `npm run lab -- bench`. */
const TIMEOUTS = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000 } } };

export default defineConfig({
  test: {
    // By default one core is left free, which on a small machine is half of it.
    maxWorkers: "100%",
    // Projects start in the order of their names, so the long browser tests go first and short ones fill in at the end.
    projects: [
      {
        test: {
          ...TIMEOUTS,
          name: "apps",
          include: ["{apps,packages}/*/src/**/*.test.ts"],
          exclude: [...configDefaults.exclude, ...ENGINE_TESTS],
          globalSetup: [
            "packages/tooling/src/browser/require-browser.ts",
            "packages/tooling/src/office/require-office.ts",
          ],
        },
      },
      { test: { ...TIMEOUTS, name: "engines", include: ENGINE_TESTS } },
    ],
  },
});
