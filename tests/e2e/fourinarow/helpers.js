import { settled } from "../support/app.js";

export const column = (page, number) => page.locator(".frame button").nth(number - 1);
export const discs = (page) => page.locator(".frame .disc");

/** The first of `pages` makes the first of these moves, and then they take turns. */
export async function drop(pages, numbers) {
  for (const [index, number] of [...numbers].entries()) {
    const page = pages[index % pages.length];
    await settled(page);
    await column(page, number).tap();
  }
}
