// The first page's memory over 1,000 games of Saw.
import { reachGame } from "../saw/helpers.js";
import { hurry, withPage } from "./support.js";

await withPage(async (page) => {
  await hurry(page);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      window.instance ??= instance;
      return instance;
    };
  });
  await reachGame(page);
  const session = await page.context().newCDPSession(page);
  for (const [games, total] of [[100, 100], [400, 500], [500, 1000]]) {
    await page.evaluate(async (games) => {
      const game = ["Rock", "Saw", "Next round", "Paper", "Rock", "Next round", "Saw", "Saw", "Play again"];
      for (const label of Array(games).fill(game).flat()) await window.press(label);
    }, games);
    await page.waitForTimeout(2000);
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")];
    const wasm = await page.evaluate(() => window.instance.exports.memory.buffer.byteLength);
    console.log(`After ${total} games: ${Math.round(wasm / 1000)} kB of WebAssembly, ${Math.round(usedSize / 1000)} kB of JavaScript, ${nodes} nodes`);
  }
});
