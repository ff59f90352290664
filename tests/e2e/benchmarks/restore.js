// Restoring the largest household, as this release and cb24209 write it and as an editor may leave it.

import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { longLog } from "../family/helpers.js";
import { save } from "../spock/helpers.js";
import { button, open, settled } from "../support/app.js";
import { withPage } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-"));
const path = join(folder, "backup.json");
const edited = (file) => Buffer.from(`\ufeff${JSON.stringify(file, null, 4).replaceAll("\n", "\r\n")}`, "utf16le");

/** Every limit is reached: 200 people, 100,000 results, 1,100 players and 20,000 games. */
function largest() {
  const { family, ...pages } = longLog(100_000, 200, 1_800_000_000);
  const { memory } = JSON.parse(readFileSync(new URL("../../samples/spock-player-v2.json", import.meta.url), "utf8"));
  const game = (number) => `t52149 0 1 ${1_700_000_000 + number} ${String(number).padStart(36, "a")}`;
  return {
    format: "parlour-backup",
    version: 3,
    spock_players: Array.from({ length: 1100 }, (_, number) => ({ ...save(`Pupil ${number}`, 900, 800), version: 2, memory })),
    tictactoe_pages: [{ version: 1, texts: ["Grandpa Joe", "Zoë Müller"], games: Array.from({ length: 20_000 }, (_, number) => game(number)) }],
    family: JSON.parse(family),
    result_pages: Object.values(pages).map((page) => JSON.parse(page)),
  };
}

/** Runs in the page. Notes the progress that each frame shows. */
function watchProgress() {
  window.shown = new Set();
  const look = () => (window.shown.add(document.querySelector("progress")?.position), requestAnimationFrame(look));
  look();
}

async function restore(page, label, contents) {
  writeFileSync(path, contents);
  await page.evaluate(watchProgress);
  const start = performance.now();
  await page.getByLabel("Restore from a file").setInputFiles(path);
  await button(page, "Restore").waitFor();
  const previewed = performance.now();
  await settled(page);
  const asked = performance.now();
  await button(page, "Restore").dispatchEvent("click");
  await page.getByText(/^Restored/).waitFor();
  const [preview, merge] = [previewed - start, performance.now() - asked].map(Math.round);
  const steps = await page.evaluate(() => window.shown.size - 1);
  console.log(`${label}, ${Math.round(statSync(path).size / 1e6)} MB: preview ${preview} ms, merge ${merge} ms, with ${steps} steps of progress shown`);
  console.log(`  ${await page.getByText(/^People: /).textContent()} ${await page.getByText(/in the record/).textContent()}`);
}

let current;
await withPage(async (page) => {
  await open(page, "#/saved");
  await restore(page, "Version 3, indented and in UTF-16", edited(largest()));
  await settled(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download everything").tap()]);
  current = readFileSync(await file.path(), "utf8");
});
await withPage(async (page) => {
  await open(page, "#/saved");
  await restore(page, "Version 4, indented and in UTF-16", edited(JSON.parse(current)));
});
await withPage(async (page) => {
  await open(page, "#/saved");
  // No page is then the same on both sides, so every one is merged row by row.
  const half = JSON.parse(current);
  for (const [kind, pages] of Object.entries(half.records).filter(([kind]) => /^(result|tictactoe)/.test(kind))) {
    half.records[kind] = pages.map((page) => JSON.stringify(JSON.parse(page).filter((_, place) => place % 2)));
  }
  await restore(page, "Half of it", JSON.stringify(half));
  await restore(page, "All of it, over that half", current);
});
rmSync(folder, { recursive: true });
