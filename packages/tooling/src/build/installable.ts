import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** A launcher may crop a maskable icon to any shape, and promises only its middle. iOS rounds its own corners. */
const ICONS = [
  { src: "icon-192.png", side: 192, purpose: "any" },
  { src: "icon-512.png", side: 512, purpose: "any" },
  { src: "icon-maskable.png", side: 512, purpose: "maskable" },
];
const LINKS = '<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-maskable.png">';

/** Gives the built page in `folder` a web app manifest made from its own head, and icons made from its icon.svg. */
export async function makeInstallable(folder: string): Promise<void> {
  const page = await readFile(join(folder, "index.html"), "utf8");
  const drawing = await readFile(join(folder, "icon.svg"), "utf8");
  const meta = (name: string): string | undefined => page.match(`name="${name}" content="([^"]*)"`)?.[1];
  const colour = meta("theme-color");
  const padded = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
    <rect width="10" height="10" fill="${drawing.match(/<rect [^>]*fill="([^"]*)"/)?.[1] ?? colour}"/>
    ${drawing.replace("<svg ", '<svg x="1.7" y="1.7" width="6.6" height="6.6" ')}</svg>`;

  await initWasm(await readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  for (const { src, side, purpose } of ICONS) {
    const picture = new Resvg(purpose === "any" ? drawing : padded, { fitTo: { mode: "width", value: side } });
    await writeFile(join(folder, src), picture.render().asPng());
  }
  const manifest = {
    name: page.match(/<title>(.*?)<\/title>/)?.[1],
    description: meta("description"),
    lang: "pt-BR",
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: colour,
    background_color: colour,
    icons: ICONS.map(({ src, side, purpose }) => ({ src, sizes: `${side}x${side}`, type: "image/png", purpose })),
  };
  await writeFile(join(folder, "app.webmanifest"), JSON.stringify(manifest));
  await writeFile(join(folder, "index.html"), page.replace("</head>", `${LINKS}</head>`));
}
