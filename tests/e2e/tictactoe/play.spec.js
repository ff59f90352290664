import { alert, button, expectRows, heading, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { enter, marks, play, square, startTwoPlayers } from "./helpers.js";

test("two people play by tap or digit; a bad move is explained; a last-square win is a win", async ({ page }) => {
  await startTwoPlayers(page);
  await play(page, "11");
  await expect(alert(page)).toHaveText(/Square 1 is already taken/);
  await page.keyboard.press("q");
  await expect(alert(page)).toHaveText(/not a square/);
  await expect(heading(page)).toHaveText("Babbage, place your O");
  await page.keyboard.type("7");
  await tap(page, "Undo");
  await page.keyboard.type("23456879");
  await expect(heading(page)).toHaveText("Ada Lovelace wins as X!");
  await expect(page.getByRole("img", { name: "Winning line from square 1 to 9" })).toBeVisible();
  await expect(button(page, "Undo")).toHaveCount(0);

  await settled(page);
  await page.keyboard.press("Enter");
  await play(page, "519328467");
  await expect(heading(page)).toHaveText("It is a tie");
});

test("playing O against the perfect computer, with hints and undo", async ({ page }) => {
  await enter(page, 1);
  await expect(page.getByLabel("Easy")).toBeChecked();
  await page.getByLabel("Perfect").check();
  await tap(page, "Play as O");
  await expect(marks(page)).toHaveCount(1);
  await page.getByLabel("Hint").check();
  await page.getByRole("button", { name: /ties$/ }).first().tap();
  await expect(marks(page)).toHaveCount(3);
  await tap(page, "Undo");
  await expect(marks(page)).toHaveCount(1);

  await page.getByRole("button", { name: /loses$/ }).first().tap();
  const [free, again] = [page.getByRole("button", { name: /loses$/ }).first(), button(page, "Play again")];
  for (await free.or(again).waitFor(); !(await again.isVisible()); await free.or(again).waitFor()) await free.tap();
  await expect(heading(page)).toHaveText("Computer (perfect) wins as X!");
  await tap(page, "Change level");
  await expect(page.getByLabel("Perfect")).toBeChecked();
});

test("computers can be watched, or play 100 games at once, and all are recorded", async ({ page }) => {
  await enter(page, 3);
  await tap(page, "Watch a game");
  await expect(square(page, 1)).toBeDisabled();
  await tap(page, "Change level");
  for (const level of await page.getByLabel("Perfect").all()) await level.check();
  await tap(page, "Run 100 games");
  await expectRows(page, [
    ["X: Computer (perfect)", 0, 0, 100],
    ["O: Computer (perfect)", 0, 0, 100],
  ]);
  await tap(page, "Back to menu", "Game record");
  await expect(page.getByText("101 games", { exact: true })).toBeVisible();
  await tap(page, "Back to menu", "5. Exit");
  await expect(page.locator(".lead")).toHaveText([/You finished 0 games/, "The computers played 101 games by themselves."]);
});
