import { DIFFICULTIES, type Stage, StageGenerator } from "@core/snake";
import { checkStage } from "@core/snake/check";
import { nthSeed } from "../seeds.ts";
import { proofOf } from "./proof.ts";

/** Some stages of an audit, by their index in it. Each seed in turn gives its stages 1 to `depth`. */
export interface Batch {
  readonly seed: number;
  readonly depth: number;
  readonly from: number;
  readonly until: number;
  /** Whether each stage must also be beaten. */
  readonly solve?: boolean;
}

export interface Failure {
  readonly seed: number;
  readonly number: number;
  readonly problems: readonly string[];
}

export interface Findings {
  readonly stages: number;
  readonly failures: readonly Failure[];
  /** Each different set of elements that was seen. */
  readonly mixes: readonly string[];
}

/** A new snake, and the longest that a portal lets through. */
const LENGTHS = [4, 40];

type Build = (seed: number, number: number) => Stage;

export function auditBatch(
  batch: Batch,
  build: Build = (seed, number) => new StageGenerator(seed).stage(number),
): Findings {
  const failures: Failure[] = [];
  const mixes = new Set<string>();
  for (let index = batch.from; index < batch.until; index++) {
    const seed = nthSeed(batch.seed, Math.floor(index / batch.depth));
    const number = (index % batch.depth) + 1;
    try {
      const stage = build(seed, number);
      if (stage.elements.length > 1) mixes.add(stage.elements.toSorted().join());
      const problems = checkStage(stage).map(({ message }) => message);
      if (batch.solve) problems.push(...unbeaten(seed, number));
      if (problems.length > 0) failures.push({ seed, number, problems });
    } catch (error) {
      failures.push({ seed, number, problems: [String(error)] });
    }
  }
  return { stages: batch.until - batch.from, failures, mixes: [...mixes] };
}

function unbeaten(seed: number, stage: number): string[] {
  return DIFFICULTIES.flatMap((difficulty) =>
    LENGTHS.filter((startLength) => !proofOf({ seed, stage, difficulty, startLength })).map(
      (length) => `not beaten with --length ${length} --difficulty ${difficulty}`,
    ),
  );
}
