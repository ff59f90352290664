// Show me, the review, drills and the shot of the day.
import { addPeople, rowsOf } from "../family/helpers.js";
import { answer, button, heading, open, reload, settled, tap } from "../support/app.js";
import { point, stopClock } from "../support/fingers.js";
import { expect, test } from "../support/fixtures.js";
import { checkScreen } from "../support/layout.js";
import { advice, dialog, easyPot, holdBalls, letBallsRoll, PAGE, reading, resume, resumeScoring, ruling, shoot, SMALL } from "./helpers.js";

test.use({ viewport: SMALL });

/** A drill's teaching stays in view while the balls roll. */
async function attempt(page) {
  await settled(page);
  await heading(page).focus();
  await holdBalls(page);
  await page.keyboard.press("Space");
  await expect(page.locator(".power")).toHaveAttribute("aria-disabled", "true");
  await page.keyboard.press("Escape");
  await letBallsRoll(page);
}

test("two people allow the coach, its shot wins, the review finds the miss, and the standings are marked", async ({ page }) => {
  await addPeople(page, "Ada", "Ben");
  await resumeScoring(page, "snooker", { balls: { 0: [0.5, 0.6], 35: [0.2, 0.2], 36: [0.889, 3.245] }, stroke: [4.1, 0.15, 0, 0, 0], ledger: { points: [0, 3] } });
  await shoot(page);
  await tap(page, "Play on", "Show me", "Ada allows it");
  await tap(page, "Ben allows it");
  await expect(page.locator(".summary")).toHaveText(/^Pot the pink in the lit pocket, which .*\.After a few shots of your own, the coach will tell your chance\.$/);
  await tap(page, "Set the cue");
  await shoot(page);
  await expect(ruling(page)).toContainText("That scores 6.");
  await tap(page, "Concede", "Yes, concede");

  await reload(page);
  await tap(page, "Review");
  await expect(page.getByRole("heading", { name: /^Shot 1: it cost Ada about \d+% of a win$/ })).toBeVisible();
  await expect(page.locator(".beside").first()).toContainText("Foul: the cue ball hit no ball.Pot the pink");
  await checkScreen(page, "review", {});
  await page.getByRole("button", { name: "Try it from here" }).first().tap();
  await expect(heading(page)).toHaveText("Practice");
  await shoot(page);
  await expect(ruling(page)).toHaveText("The pink was pocketed.");
  await tap(page, "Back", "Back to the table");
  await expect(dialog(page)).toContainText("Ada wins!");

  await open(page, "#/standings");
  await rowsOf(page, "Between people").toEqual([expect.stringMatching(/Ada ?1 with hints/), expect.stringMatching(/Ben ?1 with hints/)]);
});

test("a drill keeps a person's best unless the answer was shown, and the day's shot can be shared", async ({ page }) => {
  await open(page, PAGE);
  await tap(page, "Drills", "Add people");
  await answer(page, "Add a person", "Al");
  await settled(page);
  await page.goBack();
  await tap(page, "Al", "The stop shot");
  await expect(advice(page)).toContainText("stops dead");
  await attempt(page);
  await expect(ruling(page)).toHaveText(/^That scores (\d\d) of 100\. Your best is \1\.$/);
  const best = (await ruling(page).textContent()).match(/\d+/)[0];
  await tap(page, "Show me");
  await attempt(page);
  await expect(ruling(page)).toHaveText("That scores 100 of 100. The answer was shown, so it is not kept as a best.");
  await tap(page, "Next drill", "Back");
  await reload(page);
  await expect(button(page, /^The stop shot/)).toContainText(`Best ${best}`);

  await tap(page, "Back to menu", "Shot of the day", "Show me");
  await attempt(page);
  await expect(ruling(page)).toHaveText("That scores 100 of 100.");
  await tap(page, "Share");
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(button(page, "Slow motion")).toBeVisible();
});

test("the handle plays the coach's shot while it is shown, and a double tap on Set the cue keeps it", async ({ page }) => {
  const showMe = async () => {
    await resume(page, "nine-ball", { ...easyPot(1, { 9: [0.8, 1.8] }), stroke: [0, 0.2, 0, 0, 0] }, { players: [{ name: "Ada" }, { name: "Ben", computer: "easy" }] });
    await tap(page, "Show me");
    await expect(page.locator(".summary")).toContainText("Pot the 1-ball");
    await settled(page);
    return reading(page, "Fine aim");
  };
  await page.clock.install();
  expect(await showMe()).not.toBe(0);
  await shoot(page);
  await expect(ruling(page)).toContainText("The 1-ball was pocketed.");

  const shown = await showMe();
  const { x, y } = await point(button(page, "Set the cue"));
  await stopClock(page);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(150);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(500);
  await expect(page.locator(".summary")).toBeHidden();
  expect(await reading(page, "Fine aim")).toBe(shown);
});
