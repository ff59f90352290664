// Every game is where it was left, and Back goes up one screen.
import { enterRingPaused, reachDeal, UPSET, UPSET_LINK } from "../arena/helpers.js";
import { easyPot, resume, shoot } from "../billiards/helpers.js";
import { playRound as playSaw, reachGame } from "../saw/helpers.js";
import { enter as enterSpock, expectTotal, win } from "../spock/helpers.js";
import { answer, button, check, heading, open, reload, settled, tap, unvisit, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { block, fillDatabase } from "../support/storage.js";
import { EMAIL, enter, importCsv, marks, MENU, NAME, openRecord, play, rows, SAMPLE, startTwoPlayers } from "../tictactoe/helpers.js";

const SAW = "Rock, Paper, Scissors, Saw";

const LEFT_IN = {
  "a round of Saw": [SAW, async (page) => (await reachGame(page), playSaw(page, "Rock Saw Paper"))],
  "a result of Lizard Spock": ["Lizard Spock", async (page) => (await enterSpock(page), win(page))],
  "its question": ["Lizard Spock", async (page) => (await enterSpock(page), tap(page, "Lizard"))],
  "its leaderboard": ["Lizard Spock", async (page) => (await enterSpock(page), tap(page, "Leaderboard"))],
  "a board of tic-tac-toe with hints": ["Tic-tac-toe", async (page) => (await startTwoPlayers(page), await play(page, "51"), check(page, "Hint"))],
  "its analysis": [
    "Tic-tac-toe",
    async (page) => {
      await openRecord(page);
      await importCsv(page, SAMPLE);
      await page.getByText("Imported 4 games").waitFor();
      await tap(page, "Back to menu", MENU[3]);
      await check(page, "Median");
      await check(page, "Player 2 (O)");
    },
  ],
  "a fight": ["Arena", async (page) => (await reachDeal(page, UPSET), await enterRingPaused(page), tap(page, "Step", "Step"))],
  "the rules of a linked match": ["Arena", async (page) => (await open(page, UPSET_LINK), tap(page, "Rules"))],
  "a rack": ["Billiards", async (page) => (await resume(page, "nine-ball", easyPot(1, { 9: [0.8, 1.8] })), shoot(page))],
};

for (const [place, [title, reach]] of Object.entries(LEFT_IN)) {
  test(`${place} is there after other games, Back, Forward and a reload`, async ({ page }) => {
    await reach(page);
    await settled(page);
    const before = await page.getByRole("main").textContent();
    const expectSame = async () => {
      await expect(page.getByRole("main")).toHaveText(before);
      await settled(page);
    };
    const others = title === "Billiards" ? ["Arena"] : ["Saved data", "Billiards"];
    for (const other of others) {
      await visit(page, other);
      await visit(page, title);
      await expectSame();
      await unvisit(page);
      await expect(page).toHaveTitle(`${other} · Parlour`);
      await unvisit(page, -3);
      await expectSame();
    }
    await reload(page);
    await expectSame();
  });
}

test("a finished game is counted once, however often it is come back to", async ({ page }) => {
  await enterSpock(page);
  await win(page);
  await startTwoPlayers(page);
  await play(page, "52149");
  await reload(page);
  await expect(heading(page)).toHaveText("Ada Lovelace wins as X!");
  await tap(page, "Back to menu", "Game record");
  await expect(page.locator(".lead")).toHaveText("1 game");
  await visit(page, "Lizard Spock");
  await expectTotal(page, 1);
});

test("Back leaves the leaderboard for the game, and its button adds nothing to the history", async ({ page }) => {
  await open(page);
  await visit(page, "Lizard Spock");
  await answer(page, /^Welcome/, "Ada");
  await tap(page, "Leaderboard");
  await expect(heading(page)).toHaveText("Leaderboard");
  await page.goBack();
  await expect(heading(page)).toHaveText("Pick one of the five, Ada");
  await tap(page, "Leaderboard", "Back to game");
  await expect(heading(page)).toHaveText("Pick one of the five, Ada");
  await page.goBack();
  await expect(heading(page)).toHaveText("Who is playing?");
});

test("Back leaves a replay for its place in the record, and the record for the menu", async ({ page }) => {
  await openRecord(page);
  await importCsv(page, rows(50, (index) => `5 1 9,2 4,Player ${index}`));
  await tap(page, "Show more (10 of 50)");
  for (const leave of [() => page.goBack(), () => tap(page, "Game record")]) {
    await tap(page, "Replay game 15");
    await expect(heading(page)).toHaveText("Replay of 5 moves");
    await expect(page.getByText("Player 14")).toBeVisible();
    await leave();
    await expect(button(page, "Replay game 15")).toBeFocused();
    await expect(button(page, "Replay game 15")).toBeInViewport();
    await expect(page.getByRole("listitem")).toHaveCount(40);
  }
  await page.goBack();
  await expect(button(page, MENU[0])).toBeVisible();
});

test("Exit clears the last person's hints, filters and link", async ({ page }) => {
  await startTwoPlayers(page);
  await check(page, "Hint");
  await tap(page, "Back to menu", MENU[3]);
  await check(page, "Mean");
  await check(page, "Leave out computer-only games");
  await tap(page, "Back to menu", MENU[4]);
  await expect(page).toHaveURL(/#\/tictactoe$/);
  await settled(page);
  expect(await page.evaluate(() => ({ ...sessionStorage }))).toEqual({});

  await tap(page, "Start again");
  await answer(page, NAME, "Grace Hopper");
  await answer(page, EMAIL, "grace@example.org");
  await tap(page, MENU[3]);
  await expect(page.getByLabel("Frequency")).toBeChecked();
  await expect(page.getByLabel("Leave out computer-only games")).not.toBeChecked();
  await tap(page, "Back to menu", MENU[0], "Play as X");
  await expect(page.getByLabel("Hint")).not.toBeChecked();
});

test("a page that Back brings to life again catches up with its tab", async ({ page }) => {
  await enter(page, 1);
  await tap(page, "Play as X");
  await settled(page);
  await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    sessionStorage.setItem("parlour.tictactoe", sessionStorage.getItem("parlour.tictactoe").replace('"steps":[]', '"steps":[{"one":5},{"one":1}]'));
    dispatchEvent(new Event("pageshow"));
  });
  await expect(marks(page)).toHaveCount(2);
});

test.describe("play that could not be saved", () => {
  test("outlasts a visit to billiards", async ({ page }) => {
    await enterSpock(page);
    await settled(page);
    await fillDatabase(page);
    await win(page);
    await visit(page, "Billiards");
    await visit(page, "Lizard Spock");
    await expectTotal(page, 1);
  });

  test("is asked about before a reload", async ({ page }) => {
    await block(page, "sessionStorage");
    await reachGame(page);
    await playSaw(page, "Rock Saw Paper");
    await settled(page);
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload(), 1));
    await (await asked).dismiss();
    await expect(heading(page)).toHaveText("Computer chose Paper");
  });
});
