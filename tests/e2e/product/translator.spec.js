// A browser's page translator takes the text nodes away from under the app.
import { tour as arena } from "../arena/tour.js";
import { tour as billiards } from "../billiards/tour.js";
import { tour as family } from "../family/tour.js";
import { tour as saw } from "../saw/tour.js";
import { tour as spock } from "../spock/tour.js";
import { still } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { tour as tictactoe } from "../tictactoe/tour.js";
import { GAMES } from "./games.js";
import { keyboard } from "./keyboard.js";

/** Replaces each text node, as soon as it appears, with two `font` elements around its text, as Chrome does. */
function translate() {
  window.unguarded = new Set();
  new MutationObserver(() => {
    const walker = document.createTreeWalker(document.querySelector("#app") ?? new DocumentFragment(), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (!walker.currentNode.parentElement.matches("font")) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.parentElement.matches(".words, bdi, option, text")) window.unguarded.add(text.parentElement.outerHTML);
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.appendChild(inner).append(text.data);
      text.replaceWith(outer);
    }
  }).observe(document, { subtree: true, childList: true });
}

const fixTheDate = () => void (Date.now = () => 1_800_000_000_000);
const text = (page) => page.locator("#app").textContent();

async function expectTranslated(page, where) {
  expect(await page.locator("h1 font font").count(), where).toBeGreaterThan(0);
  expect(await page.evaluate(() => [...window.unguarded]), `${where} has text that would go stale`).toEqual([]);
}

for (const [game, tour] of Object.entries({ saw, spock, tictactoe, arena, billiards, family })) {
  test(`every screen of ${game} says the same under a translator`, async ({ page, context }) => {
    await context.addInitScript(fixTheDate);
    const expected = [];
    await tour(page, async () => {
      await still(page);
      expected.push(await text(page));
    });
    await page.evaluate(() => (localStorage.clear(), ["unfinished", "family", "records"].forEach((name) => indexedDB.deleteDatabase(`parlour.${name}`))));
    await page.close();
    await context.clearCookies();

    const translated = await context.newPage();
    await translated.addInitScript(translate);
    await tour(translated, async (screen) => {
      await still(translated);
      await expect.poll(() => text(translated), screen).toBe(expected.shift());
      await expectTranslated(translated, screen);
    });
    expect(expected).toEqual([]);
  });
}

for (const game of Object.keys(GAMES)) {
  test(`a whole game of ${game} can be played under a translator`, async ({ page }) => {
    await page.addInitScript(translate);
    await GAMES[game](keyboard(page));
    await expectTranslated(page, game);
    await expect(page.locator("[translate=no]:not(bdi)")).toHaveCount(0);
  });
}
