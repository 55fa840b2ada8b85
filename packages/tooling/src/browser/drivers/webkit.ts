// WebKitGTK, which is Safari's engine, driven by WebDriver. It has no headless mode, so it gets a screen of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Hono } from "hono";
import { listen } from "../../serve.ts";
import { findProgram } from "../launch.ts";
import type { BrowserKind, Driver, Size } from "./driver.ts";

/** https://www.w3.org/TR/webdriver2/#keyboard-actions */
const KEY_CODES: Record<string, string> = {
  Tab: "\ue004",
  Enter: "\ue006",
  Escape: "\ue00c",
  Space: "\ue00d",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};
/** Xvfb has no GPU, and imitating one takes three times the work. */
const PAINT_WITHOUT_GPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
const RETRY_MS = 50;

type Send = <Value>(method: string, path: string, body?: object) => Promise<Value>;

const findDriver = (): string | undefined => findProgram(process.env.WEBKIT_DRIVER_PATH, ["WebKitWebDriver"]);

export const webkit: BrowserKind = {
  missing:
    "No WebKitWebDriver with Xvfb was found. Install them (on Debian: apt-get install webkit2gtk-driver xvfb), or set WEBKIT_DRIVER_PATH to the driver.",
  isInstalled: () => findDriver() !== undefined && findProgram(undefined, ["Xvfb"]) !== undefined,
  async launch(): Promise<Driver> {
    const children: ChildProcess[] = [];
    const stop = (): void => {
      process.off("exit", stop);
      for (const child of children) child.kill();
    };
    process.on("exit", stop);
    try {
      const send = await startDriver(await startScreen(children), children);
      const { sessionId } = await send<{ sessionId: string }>("POST", "session", {
        capabilities: { alwaysMatch: { timeouts: { script: null } } },
      });
      return driverOf((method, path, body) => send(method, `session/${sessionId}${path}`, body), stop);
    } catch (error) {
      stop();
      throw error;
    }
  },
};

/** Returns the screen's name. Xvfb chooses a free one, and prints it when it is ready. */
async function startScreen(children: ChildProcess[]): Promise<string> {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  children.push(screen);
  const [number] = await Promise.race([once(screen.stdout, "data"), once(screen.stdout, "end")]);
  if (!number) throw new Error("Xvfb stopped before its screen was ready");
  return `:${String(number).trim()}`;
}

async function startDriver(display: string, children: ChildProcess[]): Promise<Send> {
  // The driver cannot choose a free port itself.
  const vacancy = await listen(new Hono());
  await vacancy.close();
  const driver = spawn(String(findDriver()), [`--port=${new URL(vacancy.url).port}`], {
    stdio: "ignore",
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", ...PAINT_WITHOUT_GPU },
  });
  children.push(driver);
  const send: Send = async (method, path, body) => {
    const { value } = await (await fetch(vacancy.url + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  while (!(await send("GET", "status").catch(() => false))) {
    if (driver.exitCode !== null) throw new Error("WebKitWebDriver stopped before it was ready");
    await setTimeout(RETRY_MS);
  }
  return send;
}

function driverOf(send: Send, stop: () => void): Driver {
  const evaluate: Driver["evaluate"] = (expression) =>
    send("POST", "/execute/sync", { script: "return (0, eval)(arguments[0])", args: [expression] });
  const act = (type: string, ...actions: object[]): Promise<void> =>
    send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const pageSize = (): Promise<Size> => evaluate("({ width: innerWidth, height: innerHeight })");
  return {
    goto: (url) => send("POST", "/url", { url }),
    evaluate,
    key: (key, direction) =>
      act("key", { type: direction === "down" ? "keyDown" : "keyUp", value: KEY_CODES[key] ?? key }),
    moveMouse: ({ x, y }) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    mouseButton: (direction) => act("pointer", { type: direction === "down" ? "pointerDown" : "pointerUp", button: 0 }),
    async resize({ width, height }): Promise<void> {
      // Only the window can be sized, and it has a toolbar.
      const [frame, page] = [await send<Size>("GET", "/window/rect"), await pageSize()];
      await send("POST", "/window/rect", { width, height: height + frame.height - page.height });
    },
    async screenshot(): Promise<Buffer> {
      // WebKit waits for the next paint, which a still page never makes.
      await evaluate(
        "window.repaint = document.body.animate({ opacity: [1, 0.999] }, { duration: 99, iterations: Infinity }), null",
      );
      const picture = await send<string>("GET", "/screenshot");
      await evaluate("repaint.cancel()");
      return Buffer.from(picture, "base64");
    },
    close: () => send<void>("DELETE", "").finally(stop),
  };
}
