import { alert, answer, button, download, open, reload, rigEntropy, settled, tap, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { fillDatabase, store, stored } from "../support/storage.js";
import { enter, entries, expectTotal, PICK, playRound, save, WELCOME, win } from "./helpers.js";

const ADA = "parlour.spock.player.ada";

test("each round is saved as it ends, under our prefix alone, and persistence is asked for", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await open(page, "#/spock");
  const theirs = { "spock.player.ada": "theirs", theme: "dark" };
  await store(page, theirs);
  await answer(page, WELCOME, "Ada");
  await win(page);
  await settled(page);
  expect(await stored(page)).toEqual(theirs);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await visit(page, "Saved data");
  await expect(page.getByText("agreed to keep them")).toBeVisible();
  expect(await download(page, "Download everything")).not.toMatch(/theirs|dark/);
});

test("three tabs all count, even in the same instant, and each shows the total", async ({ page, context }) => {
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const tab of tabs) await enter(tab);
  await win(tabs[0]);
  await expectTotal(tabs[1], 1);
  await playRound(tabs[1], "Rock", "Paper");
  await expectTotal(tabs[0], 1, 1);

  await rigEntropy(tabs[2], []);
  for (let round = 1; round <= 3; round += 1) {
    for (const tab of tabs) await answer(tab, PICK, "paper");
    const instant = Date.now() + 300;
    const confirm = (instant) => {
      window.rigged = [0];
      while (new Date() < instant);
      document.querySelector("[data-autofocus]").click();
    };
    await Promise.all(tabs.map((tab) => tab.evaluate(confirm, instant)));
    for (const tab of tabs) await expectTotal(tab, 1 + 3 * round, 1);
  }
});

test("a rename in another tab does not split the player in two", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await enter(tab);
  await win(page);
  await tap(other, "Leaderboard", "Rename Ada");
  await answer(other, "New name", "Countess");
  await expect(page.locator(".scoreboard")).toContainText("Countess");
  await win(page);
  await expectTotal(page, 2);
  await tap(other, "Delete Countess", "Yes, delete");
  await expect(alert(page)).toHaveText(/was renamed or deleted/);
});

test("with the database full, play goes on under a warning, and is saved once there is room", async ({ page }) => {
  await enter(page);
  await settled(page);
  await fillDatabase(page);
  await win(page);
  await expect(alert(page)).toContainText("storage is full");
  await tap(page, "Stop");
  await expect(page.getByText("Your total is not saved")).toBeVisible();
  await fillDatabase(page, false);
  await tap(page, "Play again", "Stop");
  await expect(page.getByRole("status")).toContainText("Saved. It is safe");
  await reload(page);
  await expectTotal(page, 1);
});

test("a save that cannot be read is reported, kept, and hides no other", async ({ page }) => {
  const text = '{"version":99,"nom":"Ada"}';
  await open(page, "#/spock");
  await store(page, { [ADA]: text, ...entries(save("Bo", 2)) });
  await reload(page);
  await expect(alert(page)).toContainText("newer version");
  await expect(button(page, "Bo")).toBeVisible();
  await visit(page, "Saved data");
  await tap(page, "Delete spock.player.ada", "Cancel");
  expect(JSON.parse(await download(page, "Download everything")).unreadable).toMatchObject([{ text }]);
  await tap(page, "Delete spock.player.ada", "Yes, delete");
  await settled(page);
  await reload(page);
  expect(await download(page, "Download everything")).not.toContain("nom");
});
