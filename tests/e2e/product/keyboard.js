// Hands that have nothing but a keyboard.
import { open, settled } from "../support/app.js";
import { findButton } from "./games.js";

const MOST_TABS = 60;

export function keyboard(page) {
  async function tabTo(target) {
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs += 1) {
      if (tabs === MOST_TABS) throw new Error(`Tab never reaches ${await target.evaluate((element) => element.outerHTML)}`);
      await page.keyboard.press("Tab");
    }
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) throw new Error("The page scrolls across");
  }
  return {
    async open(route) {
      await page.goto("about:blank");
      await open(page, route);
    },
    async write(text) {
      await settled(page);
      await tabTo(page.locator(".prompt.main input, main:not(:has(.prompt.main)) .prompt input"));
      await page.keyboard.type(`${text}\n`);
    },
    async press(label) {
      await settled(page);
      await tabTo(await page.waitForFunction(findButton, label));
      await page.keyboard.press("Enter");
    },
    key: (name) => page.keyboard.press(name),
    read: async (script, value) => (await page.waitForFunction(script, value)).jsonValue(),
  };
}
