import { button, expectRows, heading, rigEntropy, settled, still, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { playGame, playRound, reachGame, STATISTICS, WEAPONS } from "./helpers.js";

const cards = (page) => page.getByRole("status").locator("section");

test.beforeEach(({ page }) => reachGame(page));

test("each player is asked by name, and judged alone against one computer pick", async ({ page }) => {
  await expect(heading(page)).toHaveText("Alice, choose your weapon");
  await expect(page.locator(".weapons button")).toHaveText(WEAPONS);
  await tap(page, "Saw");
  await expect(heading(page)).toHaveText("Bobby, choose your weapon");
  await rigEntropy(page, [1]);
  await tap(page, "Rock");
  await expect(heading(page)).toHaveText("Computer chose Paper");
  await expect(cards(page)).toHaveText([
    /Alice chose Saw.*Saw cuts through paper.*Alice wins this round$/,
    /Bobby chose Rock.*Paper covers rock.*The computer wins this round against Bobby$/,
  ]);
  await tap(page, "Next round");
  await playRound(page, "Scissors Scissors Scissors");
  await expect(cards(page).first()).toHaveText(/Both chose scissors.*a tie for Alice/);
});

test("games run to three rounds, are announced, and add up", async ({ page }) => {
  await playGame(page, "Paper Paper Rock", "Paper Saw Rock");
  await expect(button(page, "Play again")).toHaveCount(0);
  await tap(page, "Next round");
  await playRound(page, "Saw Rock Rock");
  await expect(heading(page)).toHaveText("Alice wins!");
  await expect(page.getByText("Computer chose Rock")).toBeVisible();
  await expect(button(page, "Next round")).toHaveCount(0);
  await expect(cards(page)).toHaveText([
    /Alice wins the game against the computer!2–1/,
    /The game is a tie between Bobby and the computer1–1/,
  ]);

  await tap(page, "Play again");
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
  await playGame(page, "Paper Rock Saw", "Saw Saw Saw", "Saw Saw Saw");
  await expect(cards(page).first()).toHaveText(/The computer wins the game against Alice/);
  await tap(page, "Statistics");
  await expectRows(page, [
    ["Alice", 2, 2, 2, 1, 1, 0],
    ["Bobby", 2, 1, 3, 1, 0, 1],
  ]);
  await expect(page.getByText("Overall winner: Bobby")).toBeVisible();
});

test("a whole game can be played by keyboard", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const press = async (...keys) => {
    for (const key of keys) {
      await still(page);
      await page.keyboard.press(key);
    }
  };
  await press("5", "Control+1", "Enter", "1", "2");
  await expect(cards(page)).toHaveText([/Alice chose Rock/, /Bobby chose Paper/]);
  await press("Enter", "3", "4");
  await expect(cards(page)).toHaveText([/Alice chose Scissors/, /Bobby chose Saw/]);
  await press("Tab", "Enter", "Tab", "Space", "Tab", "Tab", "Enter");
  await expect(cards(page)).toHaveText([/Alice chose Rock.*the game/i, /Bobby chose Paper.*the game/i]);
});

test("leaving half way asks first, and only the rounds count", async ({ page }) => {
  await playRound(page, "Paper Saw Rock");
  await tap(page, "Next round", "Back to menu");
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/Leave this game, Alice and Bobby/);
  await page.keyboard.press("1");
  await page.keyboard.press("Escape");
  await expect(button(page, "Back to menu")).toBeFocused();
  await tap(page, "Back to menu", "Keep playing");
  await expect(heading(page)).toHaveText("Alice, choose your weapon");

  await tap(page, "Rock", "Back to menu", "Leave game");
  await expect(heading(page)).toBeFocused();
  await tap(page, STATISTICS);
  await expectRows(page, [
    ["Alice", 1, 0, 0, 0, 0, 0],
    ["Bobby", 0, 1, 0, 0, 0, 0],
  ]);
});

test("the drama is short, a tap skips it, and reduced motion removes it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // Frozen animations make this independent of how fast the machine is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const endings = () => page.evaluate(() => document.getAnimations().map((each) => each.effect.getComputedTiming().endTime));

  await playRound(page, "Rock Rock Rock");
  await settled(page);
  expect(await endings()).not.toEqual([]);
  expect(Math.max(...(await endings()))).toBeLessThanOrEqual(700);
  const { x, y } = await button(page, "Next round").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(endings).toEqual([]);
  await expect(heading(page)).toHaveText("Computer chose Rock");

  await tap(page, "Next round", "Rock", "Rock");
  await settled(page);
  await page.locator(".withholding").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(endings).toEqual([]);
  await expect(heading(page)).toHaveText(/Computer chose/);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await tap(page, "Next round", "Rock", "Rock");
  await expect(page.getByText("Computer chose")).toBeVisible();
  expect(await endings()).toEqual([]);
});
