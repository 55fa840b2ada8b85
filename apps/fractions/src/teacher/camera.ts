// Reads QR codes, from the camera or from a picture. The decoder is large, so it loads when it is first needed.
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";

const LOOK_EVERY_MS = 150;
/** In pixels, along a picture's longer side. A photograph of a screen often reads only once it is smaller. */
const SIZES = { video: 960, pictures: [1200, 600, 2400] };

const INSECURE =
  "Neste endereço o navegador não libera a câmera: só em https ou em localhost. Use “Abrir conversa ou foto” para fotografar o código.";
const REFUSED =
  "Não foi possível abrir a câmera. Veja se há uma, se o navegador tem permissão e se outro programa não a está usando.";

type Source = HTMLVideoElement | ImageBitmap;

async function textIn(source: Source, width: number, height: number, longest: number): Promise<string | undefined> {
  const { default: decoder } = await import("jsqr");
  const scale = Math.min(1, longest / Math.max(width, height));
  const canvas = Object.assign(html("canvas", ""), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(source, 0, 0, canvas.width, canvas.height);
  const pixels = context?.getImageData(0, 0, canvas.width, canvas.height);
  return (
    (pixels && decoder.default(pixels.data, pixels.width, pixels.height, { inversionAttempts: "dontInvert" })?.data) ||
    undefined
  );
}

export async function textInPicture(file: File): Promise<string | undefined> {
  const picture = await createImageBitmap(file);
  for (const size of SIZES.pictures) {
    const text = await textIn(picture, picture.width, picture.height, size);
    if (text) return text;
  }
  return undefined;
}

/** Stays on while pupil after pupil shows a code, and reports each once. No picture is kept. */
export class Camera {
  readonly view = Object.assign(html("video", "camera"), { muted: true, playsInline: true, hidden: true });
  readonly button = button("plain", () => (this.#watching ? this.stop() : this.#start()), "Ler QR com a câmera");
  readonly #found: (text: string) => void;
  readonly #complain: (problem: string) => void;
  #watching?: AbortController;

  constructor(found: (text: string) => void, complain: (problem: string) => void) {
    this.#found = found;
    this.#complain = complain;
    this.view.setAttribute("aria-label", "O que a câmera vê");
  }

  stop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
    this.view.hidden = true;
    this.button.textContent = "Ler QR com a câmera";
  }

  async #start(): Promise<void> {
    if (!isSecureContext) return this.#complain(INSECURE);
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    this.button.textContent = "Desligar a câmera";
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
      const release = (): void => {
        for (const track of stream.getTracks()) track.stop();
      };
      if (signal.aborted) return release();
      signal.addEventListener("abort", release);
      Object.assign(this.view, { srcObject: stream, hidden: false });
      await this.view.play();
      this.view.scrollIntoView({ block: "nearest" });
      await this.#watch(signal);
    } catch {
      if (signal.aborted) return;
      this.stop();
      this.#complain(REFUSED);
    }
  }

  async #watch(signal: AbortSignal): Promise<void> {
    let last: string | undefined;
    while (!signal.aborted) {
      const { videoWidth, videoHeight } = this.view;
      const text = videoWidth > 0 ? await textIn(this.view, videoWidth, videoHeight, SIZES.video) : undefined;
      if (text && text !== last && !signal.aborted) this.#found(text);
      last = text ?? last;
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  }
}
