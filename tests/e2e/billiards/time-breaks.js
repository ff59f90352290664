// node time-breaks.js FOLDER NAME ROUNDS
// Plays the benchmark's shots in Chromium, and prints their hash and the CPU seconds they took.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";

const [folder, name, rounds] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.evaluate(
    async ([glue, wasm]) => {
      globalThis.breaks = await import(`data:text/javascript;base64,${glue}`);
      await globalThis.breaks.default({ module_or_path: `data:application/wasm;base64,${wasm}` });
    },
    await Promise.all(["breaks.js", "breaks_bg.wasm"].map((file) => readFile(`${folder}/${file}`, "base64"))),
  );
  const play = () => page.evaluate(([name, rounds]) => globalThis.breaks.play(name, rounds), [name, Number(rounds)]);

  // The page's own clock would also count time spent waiting for a busy machine.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuSeconds = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;

  await play(); // Lets the optimising compiler finish.
  const before = await cpuSeconds();
  const hash = await play();
  console.log(JSON.stringify({ hash, seconds: (await cpuSeconds()) - before }));
} finally {
  await browser.close();
}
