// Four in a row: how long a worker takes over a perfect move, a hint and a review.
import { open } from "../support/app.js";
import { slowWorkers, summarise, withPage } from "./support.js";

/** Runs in the page. Plays games between two levels, and times Perfect's moves, or else a hint at each of the first's. */
async function timeGames([level, rival, games]) {
  const [times, reviews] = [[], []];
  for (let game = 0; game < games; game += 1) {
    // Each game has a new worker, whose table is empty.
    const worker = new Worker(document.getElementById("worker").content);
    const ask = async (name, task, log = []) => {
      const start = performance.now();
      worker.postMessage([`four in a row ${name}`, task]);
      const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
      log.push(performance.now() - start);
      return JSON.parse(data);
    };
    let [own, all] = [0n, 0n];
    const positions = [];
    const isWon = () => [1n, 7n, 8n, 9n].some((step) => [1n, 2n, 3n].reduce((cells, count) => cells & ((own ^ all) >> (count * step)), own ^ all));
    for (let turn = 0; turn < 42 && !isWon(); turn += 1) {
      const [position, isTimed] = [`{"own":${own},"all":${all}}`, turn % 2 === game % 2];
      const choose = (level, log) => ask("choice", `{"position":${position},"level":"${level}","seed":${100 * game + turn}}`, log);
      if (turn === 0) await choose("easy");
      if (isTimed && level !== "perfect") await ask("hint", position, times);
      const shift = BigInt(8 * ((await choose(isTimed ? level : rival, isTimed && level === "perfect" ? times : [])) - 1));
      positions.push(position);
      [own, all] = [own ^ all, all | ((all + (1n << shift)) & (63n << shift))];
    }
    await ask("review", `[[${positions}],"${isWon() ? "won" : "tied"}"]`, reviews);
    worker.terminate();
  }
  return [times, reviews];
}

for (const slowdown of [1, 4]) {
  await withPage(async (page) => {
    if (slowdown > 1) await slowWorkers(page, slowdown);
    await open(page, "#/home");
    console.log(`With the workers slowed ${slowdown} times`);
    for (const [level, rival] of [["perfect", "medium"], ["perfect", "expert"], ["medium", "medium"], ["easy", "easy"]]) {
      const [times, reviews] = await page.evaluate(timeGames, [level, rival, 60]);
      summarise(level === "perfect" ? `Perfect's move against ${rival}` : `A hint between two of ${level}`, times);
      summarise("  The review", reviews);
    }
  });
}
