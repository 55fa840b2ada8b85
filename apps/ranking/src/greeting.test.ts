import jsQR from "jsqr";
import { expect, test } from "vitest";
import { greeting } from "./greeting.ts";

const [CLASS, OWN] = ["http://192.0.2.7:5080/", "http://127.0.0.1:5080/"];
const greet = (addresses, hasColours = false) => greeting({ addresses, hasSite: true, dataDir: "data", hasColours });

/** What a camera reads off a dark terminal. */
function scan(text) {
  const SCALE = 4;
  const lines = text.split("\n").flatMap((line) => line.match(/█[█▀▄ ]+/g) ?? []);
  const rows = lines.flatMap((line) => ["█▀", "█▄"].map((lit) => [...line].map((glyph) => lit.includes(glyph))));
  const pixels = rows.flatMap((row) =>
    Array(SCALE)
      .fill(row.flatMap((isLit) => Array(SCALE * 4).fill(isLit ? 255 : 0)))
      .flat(),
  );
  const [width, height] = [rows[0].length * SCALE, rows.length * SCALE];
  return jsQR(Uint8ClampedArray.from(pixels), width, height, { inversionAttempts: "dontInvert" })?.data;
}

test.each([false, true])("the QR code holds the class's address (colours: %s)", (hasColours) => {
  const text = greet([CLASS, OWN], hasColours);
  expect(text).toContain(`The class opens ${CLASS}`);
  expect(scan(text)).toBe(CLASS);
  expect(text.includes("\x1b")).toBe(hasColours);
});

test("an address that only this machine can open gets no code, but the way to let a class in", () => {
  expect(greet([OWN])).toContain("--host 0.0.0.0");
  expect(greet([OWN])).not.toContain("█");
});
