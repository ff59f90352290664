// A key that is pressed twice is as harmless as a double tap.
import { addPeople } from "../family/helpers.js";
import { reachGame } from "../saw/helpers.js";
import { button, heading, open, settled, tap } from "../support/app.js";
import { point, stopClock } from "../support/fingers.js";
import { expect, test } from "../support/fixtures.js";
import { play, square, startTwoPlayers } from "../tictactoe/helpers.js";

test.beforeEach(({ page }) => page.clock.install());

async function repeat(page, times, gap, press) {
  await settled(page);
  await stopClock(page);
  for (let count = 0; count < times; count += 1) {
    await press();
    await page.clock.runFor(gap);
  }
  await page.clock.runFor(1000);
}

test("quick presses of a digit never pick for the second player", async ({ page }) => {
  await reachGame(page);
  await repeat(page, 5, 300, () => page.keyboard.press("3"));
  await expect(heading(page)).toHaveText("Bobby, choose your weapon");
});

test("a double Enter neither skips a result nor names a fighter", async ({ page }) => {
  await startTwoPlayers(page);
  await play(page, "1425");
  await square(page, 3).focus();
  await repeat(page, 2, 150, () => page.keyboard.press("Enter"));
  await expect(heading(page)).toHaveText("Ada Lovelace wins as X!");

  await page.clock.resume();
  await open(page, "#/arena");
  await tap(page, "Enter the arena");
  await repeat(page, 2, 150, () => page.keyboard.press("Enter"));
  await expect(page.getByLabel("What is the second fighter called?")).toBeVisible();
});

test("Skip skips one match, however it is pressed again", async ({ page }) => {
  await addPeople(page, "Al", "Bo", "Cy", "Di");
  await open(page, "#/evening");
  await tap(page, "Start the evening");
  const { x, y } = await point(button(page, "Skip"));
  const presses = [() => page.touchscreen.tap(x, y), () => page.mouse.click(x, y), () => button(page, "Skip").press("Enter"), () => button(page, "Skip").press("Space")];
  for (const [skipped, press] of presses.entries()) {
    await repeat(page, 3, 400, press);
    await expect(page.getByText(`Match ${skipped + 2}`)).toBeVisible();
    await page.clock.resume();
  }
});
