import { alert, answer, button, expectRows, heading, open, reload, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { canvas, choose, dialog, easyPot, holdBalls, letBallsRoll, LINK, openWith, PAGE, resume, ruling, series, shoot, SMALL, stored, strike, TYPES } from "./helpers.js";

test.use({ viewport: SMALL });

test("New Game asks for the type, then the options, and waits for the breaker", async ({ page }) => {
  await open(page, PAGE);
  await expect(heading(page)).toHaveText("New Game");
  await tap(page, TYPES.nine, "Rename Player 2");
  await answer(page, "What is your name?", "player 1");
  await expect(alert(page)).toContainText("already playing");
  await answer(page, "What is your name?", "<b>Ben</b>");
  await choose(page, "Who breaks", "<b>Ben</b>");
  await choose(page, "Table", "9 ft");
  await choose(page, "Racks to win", "5");
  await choose(page, "Later breaks", "Winner");
  await page.getByLabel("Call every shot").check();
  await tap(page, "Rack the balls");
  await expect(heading(page)).toHaveText("<b>Ben</b> to break");
  await expect(page.getByText("9 left")).toBeVisible();
  expect(JSON.parse(await stored(page)).lobby.terms).toMatchObject({ race: 5, breaks: "winner", rules: { kind: "nine-ball", equipment: { tracked: { pool: "nine-foot" } }, call_every_shot: true } });
});

test("New game and Quit ask first, and declining changes nothing", async ({ page }) => {
  // A real break could pocket the 9 and end the game.
  await resume(page, "nine-ball", easyPot(1, { 9: [0.8, 1.8] }));
  await shoot(page);
  const before = await stored(page);
  for (const way of ["New game", "Quit"]) {
    await tap(page, way);
    await expect(dialog(page)).toContainText("will end the game");
    await tap(page, "No, go back");
    await expect(dialog(page)).toBeHidden();
  }
  await tap(page, "Rules");
  await expect(page.getByText("Hit the lowest ball first")).toBeVisible();
  await tap(page, "Back to the table");
  expect(await stored(page)).toBe(before);

  await tap(page, "New game", "Yes, new game");
  await expect(heading(page)).toHaveText("New Game");
  await tap(page, TYPES.practice, "Rack the balls", "Quit", "Yes, quit");
  await expect(heading(page)).toHaveText("Goodbye!");
  expect(await stored(page)).toBeNull();
});

test("a win is told only once it has played, and its dialog stays until it is answered", async ({ page }) => {
  await resume(page, "nine-ball", easyPot(9), { race: 2 });
  await strike(page);
  expect(await page.locator("main").textContent()).toMatch(/^Ada0 of 2Ben0 of 21 left9Ada shoots…Tap/);
  await letBallsRoll(page);
  await expect(dialog(page)).toContainText("Ada wins the rack!");
  await expect(dialog(page)).toContainText("the 9-ball was legally pocketed");
  await page.keyboard.press("Escape");
  await tap(page, "Quit", "No, go back", "New game", "No, go back");
  await expect(dialog(page)).toContainText("1–0 in a race to 2");
  await tap(page, "Rematch");
  await expect(heading(page)).toHaveText("Ben to break");
  await tap(page, "Series");
  await expectRows(page, [["Ada", 1, 1, 0, 1, 0], ["Ben", 0, 0, 0, 0, 0]]);
});

test("a loss names the winner and the reason, and leads to a new game or goodbye", async ({ page }) => {
  for (const [answers, next] of [[["New game", "Yes, new game"], "New Game"], [["Quit", "Yes, quit"], "Goodbye!"]]) {
    await resume(page, "eight-ball", { ...easyPot(8, { 1: [0.5, 1.5] }), solids: "first" });
    await shoot(page);
    await expect(dialog(page)).toContainText("Ben wins!");
    await expect(dialog(page)).toContainText("the 8-ball dropped before the group was cleared");
    await tap(page, ...answers);
    await expect(heading(page)).toHaveText(next);
  }
});

test("a shot that was struck stays struck through a reload, and a tap skips one", async ({ page }) => {
  await resume(page, "eight-ball", easyPot(3, { 4: [0.2, 1.5], 8: [0.5, 1.5], 9: [0.8, 1.5] }));
  await strike(page);
  await reload(page);
  await expect(ruling(page)).toHaveText("Ada’s shot. That pot takes the solids. The turn goes on.");
  await expect(page.locator(".balls")).toHaveText(["1 solids4", "1 stripes9"]);
  await strike(page);
  await canvas(page).tap();
  await expect(ruling(page)).toHaveText("Ada missed.");
  expect((await series(page)).scores[0].shots).toBe(2);
});

test("a game that cannot be resumed says so", async ({ page }) => {
  await openWith(page, '{"version":1,"game":"snooker"}');
  await expect(alert(page)).toContainText("could not be resumed: it is damaged");
  await expect(button(page, TYPES.eight)).toBeVisible();
});

test("a shot can be replayed, slowly too, and its link leaves the game alone", async ({ page }) => {
  await resume(page, "practice", easyPot(1));
  await shoot(page);
  const before = await stored(page);
  await tap(page, "Replay");
  await expect(heading(page)).toHaveText("Replay");
  await holdBalls(page);
  await tap(page, "Slow motion");
  await expect(heading(page)).toHaveText("Replaying the shot…");
  await tap(page, "Share", "Copy link");
  await expect(dialog(page)).toContainText("Copied.");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toContain(LINK.replace("v=1", "v=3").replace(/check=\w+/, "check="));

  await letBallsRoll(page);
  await page.goto(link.replace("table=7", "table=9"));
  await expect(alert(page)).toContainText("part of it was changed or lost");
  await page.goto(link);
  await tap(page, "Numbers");
  await expect(page.getByText("Direction (°): 225 · Power (m/s): 1.6")).toBeVisible();
  await tap(page, "To the table");
  await expect(ruling(page)).toHaveText("The 1-ball was pocketed.");
  expect(await stored(page)).toBe(before);
});
