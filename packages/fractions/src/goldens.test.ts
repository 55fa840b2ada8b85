import { withCalls } from "@core/tooling/contract/golden-calls";
import { describeGoldens, testNewestIsRecorded } from "@core/tooling/contract/golden-files";
import * as engine from "./index.ts";

describeGoldens("fractions", withCalls(engine));
testNewestIsRecorded("fractions", engine);
