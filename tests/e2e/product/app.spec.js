// What an installed app needs: a screen that stays on, the share sheet, and a way back into a game.
import { enterRingPaused, reachDeal, UPSET, UPSET_LINK } from "../arena/helpers.js";
import { easyPot, resume, shoot } from "../billiards/helpers.js";
import { EXIT, FIRST, playRound, reachGame, reachMenu, STATISTICS } from "../saw/helpers.js";
import { answer, button, download, expectRows, heading, open, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { openRecord, play, startTwoPlayers } from "../tictactoe/helpers.js";

/** What is kept for the next start, by game. */
const kept = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("parlour.unfinished"));
    const store = database.transaction("sessions").objectStore("sessions");
    const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  });

/** Ends the tab once its game has been kept, and starts the app again. */
async function restart(page, game) {
  await settled(page);
  const session = await page.evaluate((game) => sessionStorage.getItem(`parlour.${game}`), game);
  await expect.poll(() => kept(page)).toEqual({ [game]: session });
  const next = await page.context().newPage();
  await page.close();
  await open(next);
  return next;
}

const UNFINISHED = {
  saw: ["Saw", async (page) => (await reachGame(page), playRound(page, "Rock Saw Paper"))],
  tictactoe: ["Tic-tac-toe", async (page) => (await startTwoPlayers(page), play(page, "51"))],
  arena: ["Arena", async (page) => (await reachDeal(page, UPSET), await enterRingPaused(page), tap(page, "Step"))],
  billiards: ["Billiards", async (page) => (await resume(page, "nine-ball", easyPot(1, { 9: [0.8, 1.8] })), shoot(page))],
};

for (const [game, [title, reach]] of Object.entries(UNFINISHED)) {
  test(`the next start offers to carry on ${game}`, async ({ page }) => {
    await reach(page);
    await settled(page);
    const before = await page.getByRole("main").textContent();
    const next = await restart(page, game);
    await expect(next.getByText(`${title} was left unfinished.`)).toBeVisible();
    await expect(next.getByLabel(FIRST)).toBeFocused();
    await tap(next, "Carry on");
    await expect(next.locator("#app main")).toHaveText(before);
  });
}

test("a new start that ignores the offer counts from 0, and Exit leaves nothing to offer", async ({ page }) => {
  await UNFINISHED.saw[1](page);
  const next = await restart(page, "saw");
  await expect(button(next, "Carry on")).toBeVisible();
  await answer(next, FIRST, "Alice");
  await expect(button(next, "Carry on")).toBeHidden();
  await answer(next, "What is the name of the second player?", "Bobby");
  await tap(next, STATISTICS);
  await expectRows(next, [["Alice", 0, 0, 0, 0, 0, 0], ["Bobby", 0, 0, 0, 0, 0, 0]]);
  await tap(next, "Back to menu", EXIT);
  await expect.poll(() => kept(next)).toEqual({});
});

test("an offer can be forgotten, and a finished game is not offered", async ({ page }) => {
  await UNFINISHED.tictactoe[1](page);
  const next = await restart(page, "tictactoe");
  await tap(next, "Forget it");
  await expect.poll(() => kept(next)).toEqual({});
  await expect(button(next, "Carry on")).toBeHidden();
  await startTwoPlayers(next);
  await expect.poll(async () => Object.keys(await kept(next))).toEqual(["tictactoe"]);
  await play(next, "52149");
  await expect.poll(() => kept(next)).toEqual({});
});

test("the screen stays awake during a game, until it is left or forgotten", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.locks = [];
    const request = async () => window.locks[window.locks.push({ released: false, release() { this.released = true; } }) - 1];
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const held = () => expect.poll(() => page.evaluate(() => window.locks.filter((lock) => !lock.released).length));
  await reachMenu(page);
  await settled(page);
  await held().toBe(0);
  await tap(page, "1. Play game");
  await held().toBe(1);
  await page.evaluate(() => (window.locks.forEach((lock) => lock.release()), document.dispatchEvent(new Event("visibilitychange"))));
  await held().toBe(1);
  await page.clock.fastForward("11:00");
  await held().toBe(0);
  await tap(page, "Rock");
  await held().toBe(1);
  await tap(page, "Back to menu", "Leave game");
  await held().toBe(0);
});

test("links and files go to the share sheet, and a file that it refuses is downloaded", async ({ page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      if (files?.[0].type === "application/json") throw new DOMException("", "NotAllowedError");
      window.shared.push(url ?? `${files[0].name} ${await files[0].text()}`);
    };
  });
  const shared = () => expect.poll(() => page.evaluate(() => window.shared.pop()));
  await open(page, `?fbclid=x${UPSET_LINK}`);
  await tap(page, "Share", "Share link…");
  await shared().toBe(page.url().replace("?fbclid=x", ""));

  await openRecord(page);
  await tap(page, "Share CSV…");
  await shared().toMatch(/^parlour-tic-tac-toe-.*\.csv .?id,/);
  await page.evaluate(() => (navigator.standalone = true));
  await tap(page, "Download CSV");
  await shared().toMatch(/\.csv /);
  await open(page, "#/saved");
  await expect(heading(page)).toHaveText("Saved data");
  expect(JSON.parse(await download(page, "Share everything…")).format).toBe("parlour-backup");
});
