import { alert, answer, expectRows, heading, open, reload, settled, tap, unvisit, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { block } from "../support/storage.js";
import { EXIT, FIRST, PLAY, playGame, playRound, reachGame, reachMenu, SECOND, STATISTICS } from "./helpers.js";

const stored = (page) => page.evaluate(() => ({ ...sessionStorage }));

test("a reload resumes every step, and never undoes a reveal", async ({ page }) => {
  const survivesReload = async () => {
    await settled(page);
    const before = await page.locator("main").textContent();
    await reload(page);
    await expect(page.locator("main")).toHaveText(before);
  };
  await open(page);
  await answer(page, FIRST, "Alice");
  await survivesReload();
  await answer(page, SECOND, "Bobby");
  await survivesReload();
  await tap(page, PLAY, "Saw");
  await survivesReload();
  await tap(page, "Rock");
  await survivesReload();
  await expect(page.getByText("Alice chose Saw")).toBeVisible();
  await tap(page, "Back to menu");
  await survivesReload();
  await tap(page, "Leave game", STATISTICS);
  await survivesReload();
});

test("another page of the site leaves the tab's game alone, and a new tab starts at zero", async ({ page, context }) => {
  await reachGame(page);
  await playRound(page, "Rock Rock Saw");
  await visit(page, "Lizard Spock");
  await unvisit(page);
  await expect(heading(page)).toHaveText("Computer chose Saw");
  await page.goto("/neighbour/");
  await open(page);
  await expect(heading(page)).toHaveText("Computer chose Saw");

  const tab = await context.newPage();
  await open(tab);
  await expect(tab.getByLabel(FIRST)).toBeVisible();
});

test("Start over asks, then forgets", async ({ page }) => {
  await reachGame(page);
  await tap(page, "Start over", "Cancel");
  await expect(heading(page)).toHaveText(/^Alice/);
  await tap(page, "Start over", "Yes, start over");
  await expect(page.getByLabel(FIRST)).toBeFocused();
  expect(await stored(page)).toEqual({});
});

test("Exit clears this game alone, and can be undone", async ({ page }) => {
  const standings = [
    ["Alice", 3, 0, 0, 1, 0, 0],
    ["Bobby", 0, 3, 0, 0, 1, 0],
  ];
  await reachGame(page);
  await page.evaluate(() => [sessionStorage, localStorage].forEach((store) => store.setItem("parlour.other", "kept")));
  await playGame(page, ...Array(3).fill("Paper Saw Rock"));
  await tap(page, "Back to menu", EXIT);
  await expect(heading(page)).toHaveText("Goodbye");
  await expectRows(page, standings);
  await expect(page.getByText("Overall winner: Alice")).toBeVisible();
  expect(await stored(page)).toEqual({ "parlour.other": "kept" });
  expect(await page.evaluate(() => localStorage.getItem("parlour.other"))).toBe("kept");

  await tap(page, "Undo");
  await reload(page);
  await tap(page, STATISTICS);
  await expectRows(page, standings);

  await tap(page, "Back to menu", EXIT, "Start again");
  await answer(page, FIRST, "Alice");
  await answer(page, SECOND, "Bobby");
  await tap(page, STATISTICS);
  await expectRows(page, standings.map(([name]) => [name, 0, 0, 0, 0, 0, 0]));
});

test("a session that cannot be read is reported and left in place", async ({ page }) => {
  await open(page);
  for (const [text, cause] of [["{oops", /damaged/], ['{"version":99}', /newer version/]]) {
    await page.evaluate((text) => sessionStorage.setItem("parlour.saw", text), text);
    await reload(page);
    await expect(alert(page)).toHaveText(cause);
    await expect(page.getByLabel(FIRST)).toBeVisible();
    expect(await stored(page)).toEqual({ "parlour.saw": text });
  }
});

test("with storage blocked, play goes on under a warning", async ({ page }) => {
  await block(page, "sessionStorage");
  await reachMenu(page);
  await tap(page, PLAY, "Rock", "Rock");
  await expect(heading(page)).toHaveText(/Computer chose/);
  await expect(alert(page)).toHaveText(/blocks storage/);
});
