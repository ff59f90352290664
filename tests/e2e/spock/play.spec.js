import { alert, answer, button, expectRows, heading, open, reload, rigEntropy, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { store } from "../support/storage.js";
import { enter, entries, expectTotal, PICK, playRound, save, WEAPONS, WELCOME, win } from "./helpers.js";

test("a new name makes a save, and any spelling of it or its button loads it", async ({ page }) => {
  await open(page, "#/spock");
  await answer(page, WELCOME, "x".repeat(21));
  await expect(alert(page)).toHaveText(/at most 20/);
  await answer(page, WELCOME, "É");
  await expect(page.getByRole("img", { name: /diagram/i }).locator("circle")).toHaveCount(5);
  await expect(page.getByText("Spock smashes scissors and vaporises rock.")).toBeVisible();
  await win(page);

  await reload(page);
  await tap(page, "Stop", "Change player");
  await answer(page, WELCOME, "  é ");
  await expectTotal(page, 1);
  await tap(page, "Stop", "Change player", "É");
  await expectTotal(page, 1);
});

test("a pick is confirmed, then explained and counted, until Stop", async ({ page }) => {
  await enter(page);
  await tap(page, "Rock");
  await expect(heading(page)).toHaveText("Are you sure?");
  await expect(button(page, "Yes")).toBeFocused();
  await tap(page, "Go back");
  await expectTotal(page, 0);

  await playRound(page, "Lizard", "Spock");
  await expect(page.getByRole("status")).toHaveText(
    /Computer chose Spock.*Ada chose Lizard.*Lizard poisons Spock.*Ada wins this round.*Pick again, or Stop/,
  );
  await expect(page.locator(".weapons button")).toHaveText(WEAPONS);
  await playRound(page, "Lizard", "Scissors");
  await playRound(page, "Spock", "Spock");
  await expectTotal(page, 1, 1, 1);

  await tap(page, "Stop");
  await expect(
    page.getByText(
      "Thank you for playing, your wins and losses will be saved under your name for next time you play, please give the program a bit of time to save to avoid data loss.",
    ),
  ).toBeVisible();
  await expect(page.getByRole("status")).toHaveText(/data loss\. That time is already up: Saved\. It is safe/);
});

test("everything can be typed", async ({ page }) => {
  await enter(page);
  for (const typed of ["s", "saw", ""]) {
    await answer(page, PICK, typed);
    await expect(alert(page)).toHaveText(/Rock, Paper, Scissors, Lizard, Spock or Stop/);
  }
  await rigEntropy(page, [0]);
  for (const [typed, next] of [["LIZ", "Are you sure?"], ["no", /^Pick one/], ["sp", "Are you sure?"]]) {
    await page.keyboard.type(`${typed}\n`);
    await expect(heading(page)).toHaveText(next);
  }
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Spock vaporises rock")).toBeVisible();
  await expect(page.getByLabel(PICK)).toBeFocused();
  await page.keyboard.type("stop\n");
  await expectTotal(page, 1);
  await expect(page.getByText("Thank you for playing")).toBeVisible();
});

test("confirmation can be turned off, and stays off for that player", async ({ page }) => {
  await enter(page);
  await page.getByLabel("Confirm each pick").uncheck();
  await reload(page);
  await rigEntropy(page, [0]);
  await settled(page);
  await page.keyboard.press("2");
  await expectTotal(page, 1);
  await tap(page, "Stop", "Change player");
  await answer(page, WELCOME, "Bo");
  await expect(page.getByLabel("Confirm each pick")).toBeChecked();
});

test("the leaderboard ranks, renames and deletes", async ({ page }) => {
  await open(page, "#/spock");
  await store(page, entries(save("Bo", 1, 3), save("Ada", 6, 3)));
  await reload(page);
  await answer(page, WELCOME, "Ada");
  await tap(page, "Leaderboard");
  await expectRows(page, [
    ["1Ada", 6, 3, 0, "67%", 4, "Paper", "RenameDelete"],
    ["2Bo", 1, 3, 0, "25%", 1, "Lizard", "RenameDelete"],
  ]);

  await tap(page, "Rename Ada");
  await answer(page, "New name", "BO");
  await expect(alert(page)).toHaveText(/already a save/);
  await answer(page, "New name", "Countess");
  await tap(page, "Delete Bo", "Cancel");
  await expect(page.getByRole("rowheader")).toHaveText(["1Countess", "2Bo"]);
  await tap(page, "Delete Bo", "Yes, delete", "Back to game");
  await win(page);
  await expectTotal(page, 7, 3);

  await tap(page, "Leaderboard", "Delete Countess", "Yes, delete", "Back to game");
  await expect(page.getByLabel(WELCOME)).toBeVisible();
  await tap(page, "Leaderboard");
  await expectRows(page, []);
});
