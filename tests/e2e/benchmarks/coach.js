// How long a hint and a rack's review take.
import { choose, PAGE, playToTheEnd, SMALL, TYPES } from "../billiards/helpers.js";
import { button, open, tap } from "../support/app.js";
import { summarise, withoutPicture, withPage } from "./support.js";

/** Milliseconds from a click until the page has what `selector` finds. */
const timeUntil = (locator, selector) =>
  locator.evaluate(async (element, selector) => {
    const start = performance.now();
    element.click();
    await new Promise((resolve) => new MutationObserver(() => document.querySelector(selector) && resolve()).observe(document.body, { subtree: true, childList: true }));
    return performance.now() - start;
  }, selector);

await withPage(async (page) => {
  await page.setViewportSize(SMALL);
  await withoutPicture(page);
  await open(page, PAGE);
  const [hints, reviews] = [[], []];
  for (const type of [TYPES.eight, TYPES.nine, TYPES.straight, TYPES.cushions]) {
    await tap(page, type);
    await choose(page, "Second: person or computer", "Expert");
    await tap(page, "Rack the balls");
    await playToTheEnd(page, async () => {
      await tap(page, "Menu");
      hints.push(await timeUntil(button(page, "Show me"), ".summary"));
      await tap(page, "Done");
      await page.locator("h1").focus();
    });
    reviews.push(await timeUntil(button(page, "Review"), ".ahead"));
    await tap(page, "Back to the table", "New game", "Yes, new game");
  }
  summarise("A hint", hints);
  summarise("A review", reviews);
});
