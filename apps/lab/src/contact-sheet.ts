import type { Page } from "playwright-core";

const WIDTH = 2000;

export interface Shot {
  readonly name: string;
  readonly png: Buffer;
}

/** Lays pictures out in rows, each under its name, and saves the sheet as `path`. */
export async function saveContactSheet(
  page: Page,
  shots: readonly Shot[],
  upright: boolean,
  path: string,
): Promise<void> {
  const figures = shots.map(
    ({ name, png }) => `<div>${name}<img src="data:image/png;base64,${png.toString("base64")}"></div>`,
  );
  await page.setViewportSize({ width: WIDTH, height: 100 });
  await page.setContent(`<style>
    body { display: grid; grid-template-columns: repeat(${upright ? 6 : 3}, 1fr); gap: 10px; background: #333; color: #fff; font: 16px sans-serif }
    img { display: block; width: 100% }
  </style>${figures.join("")}`);
  await page.screenshot({ path, fullPage: true });
}
