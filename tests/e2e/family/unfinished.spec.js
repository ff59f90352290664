// No game is dropped unasked.
import { button, heading, open, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { checker } from "../support/layout.js";
import { marks, play } from "../tictactoe/helpers.js";
import { addPeople, goHome, seat } from "./helpers.js";

test("a new game from Home asks before it replaces one", async ({ page }) => {
  await addPeople(page, "Al", "Bo", "Cy", "Di");
  await seat(page, "Saw", "Al", "Bo", "Rock");
  await seat(page, "Saw", "Cy", "Di");
  await expect(page.getByRole("dialog")).toContainText("Start a new game?");
  await tap(page, "Cancel", "Carry on");
  await expect(heading(page)).toHaveText(/^Bo,/);
  await seat(page, "Saw", "Cy", "Di", "Yes, new game");
  await expect(heading(page)).toContainText("Cy");
});

test("Back to menu asks in tic-tac-toe once a move has been made", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await seat(page, "Tic-tac-toe", "Al", "Bo");
  await play(page, "51");
  await tap(page, "Back to menu", "Keep playing");
  await expect(marks(page)).toHaveCount(2);
  await tap(page, "Back to menu", "Leave game");
  await expect(button(page, "5. Exit")).toBeVisible();
  await seat(page, "Tic-tac-toe", "Al", "Bo", "Back to menu");
  await expect(button(page, "5. Exit")).toBeVisible();
});

test("an evening's fighters cannot be replaced, and its match leads back to the evening", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await open(page, "#/evening");
  await tap(page, "Saw", "Tic-tac-toe", "Lizard Spock", "Draft", "Start the evening", "Play");
  await expect(page.locator(".lots")).toBeVisible();
  await expect(button(page, "New fighters")).toBeHidden();
  await checker(page)("an evening's draft", { mustFit: true });
  await tap(page, "Back to the evening", "Start again", "Cancel", "Carry on");
  await expect(page.locator(".lots")).toBeVisible();

  await goHome(page);
  await tap(page, "Arena", "Guest", "Al", "Cancel");
  await open(page, "#/evening");
  await settled(page);
  await expect(button(page, "Carry on")).toBeVisible();
});
