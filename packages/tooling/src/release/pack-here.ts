// Writes the tarball of the built engine in the current folder, beside its source.
import { pack } from "./package.ts";

console.log(pack(process.cwd(), process.cwd()));
