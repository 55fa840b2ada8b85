const WORDS = {
  pt: {
    title: "Sem conexão",
    why: "O site não responde, e esta página ainda não está guardada neste aparelho. Abra-a uma vez com internet, e depois ela funciona sem.",
    retry: "Tentar de novo",
    home: "Todos os jogos",
    back: "Voltar",
  },
  en: {
    title: "No connection",
    why: "The site is not answering, and this page is not on this device yet. Open it once online, and it will work offline from then on.",
    retry: "Try again",
    home: "All games",
    back: "Back",
  },
};

const STYLE = `
  body { display: grid; place-content: center; min-height: 100vh; margin: 0; background: #0e1933; color: #dbe4fa;
    font: 18px/1.4 system-ui, sans-serif; text-align: center }
  main { max-width: 26em; padding: 20px }
  h1 { margin: 0; color: #ffd84a }
  a, button { display: inline-block; margin: 6px; padding: 12px 20px; border: 0; border-radius: 14px; background: #27408a;
    color: #fff; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }
  .retry { background: #ffd84a; color: #16264a }`;

/** Stands in for a page that is neither kept nor within reach. `home` is the home page's address, if that is kept. */
export function unavailablePage(home?: string): Response {
  const language = navigator.languages.find((tag) => /^(pt|en)\b/.test(tag))?.startsWith("pt") ? "pt" : "en";
  const words = WORDS[language];
  const wayOut = home
    ? `<a href="${home}">${words.home}</a>`
    : `<button onclick="history.back()">${words.back}</button>`;
  const page = `<!doctype html><html lang="${language}"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${words.title}</title><link rel="icon" href="data:,"><style>${STYLE}</style>
    <main><h1>${words.title}</h1><p>${words.why}</p>
    <button class="retry" onclick="location.reload()">${words.retry}</button>${wayOut}</main></html>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
