// The server as a checkout runs it.
import { runCommandLine } from "./command-line.ts";
import { CHECKOUT_DATA_DIR } from "./settings.ts";

await runCommandLine({ dataDir: CHECKOUT_DATA_DIR });
