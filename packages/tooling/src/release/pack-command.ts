// Writes the tarball of the built command into the root of the checkout.
import { packCommand } from "./command.ts";
import { ROOT } from "./package.ts";

console.log(packCommand(ROOT));
