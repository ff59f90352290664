// Four in a row: how long a worker takes over a perfect move. A hint is the same work.
import { open } from "../support/app.js";
import { summarise, withPage } from "./support.js";

/** Runs in the page. Plays games against seeded random moves, after `opening` random ones on both sides. */
async function timeMoves([opening, games]) {
  let seed = 1;
  const times = [];
  for (let game = 0; game < games; game += 1) {
    // Each game has a new worker, whose table is empty.
    const worker = new Worker(document.getElementById("worker").content);
    let [own, all] = [0n, 0n];
    const cell = (column) => (all + (1n << BigInt(8 * column))) & (63n << BigInt(8 * column));
    const isWon = () => [1n, 7n, 8n, 9n].some((step) => [1n, 2n, 3n].reduce((cells, count) => cells & ((own ^ all) >> (count * step)), own ^ all));
    for (let turn = 0; turn < 42 && !isWon(); turn += 1) {
      const free = [0, 1, 2, 3, 4, 5, 6].filter(cell);
      let column = free[(seed = (seed * 48271) % 2147483647) % free.length];
      if (turn >= opening && turn % 2 === game % 2) {
        const start = performance.now();
        worker.postMessage(["four in a row hint", `{"own":${own},"all":${all}}`]);
        column = JSON.parse((await new Promise((resolve) => (worker.onmessage = resolve))).data).column;
        times.push(performance.now() - start);
      }
      [own, all] = [own ^ all, all | cell(column)];
    }
    worker.terminate();
  }
  return times;
}

await withPage(async (page) => {
  await open(page, "#/home");
  summarise("Perfect's move", await page.evaluate(timeMoves, [0, 100]));
  summarise("The same after nine random moves", await page.evaluate(timeMoves, [9, 100]));
});
