import { renderUnicodeCompact } from "uqr";
import { isForOthers } from "./addresses.ts";

/** Bright white on black, whatever the terminal's theme: not every camera reads a code in negative. */
const INK = { on: "\x1b[97;40m", off: "\x1b[0m" };
/** In the code's own squares. */
const QUIET_BORDER = 3;

export interface Started {
  /** The likeliest to reach a class comes first. */
  readonly addresses: readonly string[];
  readonly hasSite: boolean;
  readonly dataDir: string;
  readonly whyNoLeaderboard?: string;
  readonly hasColours: boolean;
}

/** What the server prints once it is listening. */
export function greeting({ addresses, hasSite, dataDir, whyNoLeaderboard, hasColours }: Started): string {
  return [
    ...addresses.map((address) => (hasSite ? `Fliperama is at ${address}` : `The leaderboard is at ${address}api/`)),
    ...(hasSite ? invitation(addresses.filter(isForOthers), hasColours) : []),
    whyNoLeaderboard
      ? `The games and live rooms work, but there is no leaderboard: ${whyNoLeaderboard}`
      : `Scores are kept in ${dataDir}`,
    "Press Ctrl+C to stop.",
  ].join("\n");
}

function invitation([address, ...others]: readonly string[], hasColours: boolean): string[] {
  if (!address)
    return ["Only this machine can open it. To let a class in, be on its network and start with --host 0.0.0.0."];
  const code = renderUnicodeCompact(address, { border: QUIET_BORDER }).split("\n");
  return [
    "",
    ...code.map((line) => (hasColours ? INK.on + line + INK.off : line)),
    "",
    `The class opens ${address} or scans this code.`,
    ...(others.length > 0 ? ["This machine is on several networks. If that address fails, try the others above."] : []),
  ];
}
