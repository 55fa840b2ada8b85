import { withCalls } from "@core/tooling/contract/golden-calls";
import { describeGoldens, testNewestIsRecorded } from "@core/tooling/contract/golden-files";
import { describePortability } from "@core/tooling/contract/portability";
import * as engine from "./index.ts";

describeGoldens("fractions-adventure", withCalls(engine));
testNewestIsRecorded("fractions-adventure", engine);
describePortability(
  new URL("index.ts", import.meta.url),
  new URL("../../../../fixtures/fractions-adventure/v1/goldens/romps.json", import.meta.url),
);
