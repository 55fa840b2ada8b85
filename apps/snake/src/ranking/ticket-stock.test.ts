import { testServer } from "@core/ranking/testing/test-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { Server } from "./server.ts";
import { TicketStock } from "./ticket-stock.ts";

const HOUR = 3_600_000;
const CLASSIC = { mode: "classic", difficulty: "easy" };
const TODAY = { mode: "journey", difficulty: "normal", day: "today" };

/** The device's clock is three years slow. */
async function stockAtNoon() {
  const server = await testServer();
  const now = vi.spyOn(Date, "now").mockImplementation(() => server.clock.now - 1000 * 24 * HOUR);
  onTestFinished(() => now.mockRestore());
  return { ...server, stock: new TicketStock(new Server(`${server.caller.url}api/`)) };
}

test("a ticket is handed out once, and the next is fetched behind it", async () => {
  const { stock } = await stockAtNoon();
  expect(stock.take(CLASSIC)).toBeUndefined();
  await stock.stock(CLASSIC);
  const first = stock.take(CLASSIC);
  expect(stock.has(CLASSIC)).toBe(false);
  await vi.waitUntil(() => stock.has(CLASSIC), { timeout: 20_000 });
  expect(stock.take(CLASSIC).signed).not.toBe(first.signed);
});

test("a daily ticket gives way to the next day's at midnight in São Paulo", async () => {
  const { stock, clock } = await stockAtNoon();
  await stock.stock(TODAY);
  clock.now += 12 * HOUR;
  expect(stock.has(TODAY)).toBe(true);
  clock.now += 1;
  expect(stock.has(TODAY)).toBe(false);
  await stock.stock(TODAY);
  expect(stock.take(TODAY).board.day).toBe("2026-12-27");
});

test("an old ticket is swapped for a new one, but kept if the server has gone", async () => {
  const { stock, clock, close } = await stockAtNoon();
  await stock.stock(CLASSIC);
  clock.now += 5 * HOUR;
  await stock.stock(CLASSIC);
  await close();
  clock.now += 2 * HOUR;
  expect(await stock.stock(CLASSIC)).toBe(false);
  expect(stock.take(CLASSIC).expiresAt - Date.now()).toBe(22 * HOUR);
});
