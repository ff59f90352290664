import { alert, check, download, expectRows, heading, settled, tap, upload, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { CORRECTED, enter, importCsv, marks, MENU, openRecord, play, rows, SAMPLE, startTwoPlayers } from "./helpers.js";

const expectGames = (page, words) => expect(page.locator(".lead")).toHaveText(words);

test("a finished game is saved, shown in another tab, replayed, exported, backed up and deleted", async ({ page, context }) => {
  const other = await context.newPage();
  await openRecord(other);
  await startTwoPlayers(page, "=1+1+1");
  await play(page, "52149");
  await expectGames(other, "1 game");

  await tap(other, "Replay game 1", "Next move", "Next move", "Previous move");
  await expect(marks(other)).toHaveCount(1);
  for (let move = 0; move < 5; move += 1) await other.keyboard.press("ArrowRight");
  await expect(heading(other)).toHaveText("Move 5 of 5: X on 9. X wins.");

  await tap(other, "Game record");
  const csv = await download(other, "Download CSV");
  expect(csv).toMatch(
    /^\ufeffid,played_at,player_1,player_2,mode,result,player_1_moves,player_2_moves\r\ng\w+,[\dT:-]+Z,'=1\+1\+1,Babbage,two-player,X,5 1 9,2 4\r\n$/,
  );
  await visit(page, "Saved data");
  const backup = await download(page, "Download everything");
  await tap(other, "Delete game 1");
  await expect(other.getByRole("dialog")).toContainText(/Game 1: =1\+1\+1 \(X\) against Babbage \(O\), .+\. X wins\./);
  await tap(other, "Cancel", "Delete game 1", "Yes, delete");

  await expect(page.getByText("0 games in the record")).toBeVisible();
  await upload(page, "Restore from a file", backup);
  await expect(page.getByText("Nothing will change.")).toBeVisible();
  await check(page, "Bring back what was removed here");
  await expect(page.getByText("1 tic-tac-toe game will be added")).toBeVisible();
  await tap(page, "Restore");
  await expectGames(other, "1 game");
  expect(await download(other, "Download CSV")).toBe(csv);
});

test("a file with a bad game imports nothing until the user agrees, and twice adds nothing", async ({ page }) => {
  const file = `${SAMPLE}a5,,,,,,5 1 9,5 4\n`;
  await openRecord(page);
  await importCsv(page, file);
  await expect(page.getByRole("listitem")).toHaveText(["Line 6: Square 5 is already taken."]);
  await tap(page, "Cancel");
  await expectGames(page, "0 games");
  await importCsv(page, file);
  await tap(page, "Import the other 4 games");
  await importCsv(page, Buffer.from(`\ufeff${SAMPLE}`, "utf16le"));
  await expect(page.getByRole("status")).toHaveText("Imported 0 games. Already in the record: 4 games.");
  await tap(page, "Delete all", "Yes, delete");
  await expectGames(page, "0 games");
});

test("corrected games are shown, and each is updated, kept or added", async ({ page }) => {
  const choose = async (group, choice) => {
    await settled(page);
    await page.getByRole("group", { name: group }).getByLabel(choice).tap();
  };
  await openRecord(page);
  await importCsv(page, SAMPLE);
  await expectGames(page, "4 games");
  await importCsv(page, CORRECTED);
  await expect(heading(page)).toHaveText("3 games differ from the record");
  await expect(page.locator("mark").first()).toContainText("Zoë Müller");
  await choose("For all 3 games", "Keep");
  await choose("For game 1", "Update");
  await choose("For game 4", "Add");
  await tap(page, "Import");
  await expect(page.getByRole("status")).toContainText(
    "Imported 1 game. Updated from the file: 1 game. Different in the file, and kept as recorded: 1 game. Already in the record: 1 game.",
  );
  await expect(page.getByRole("listitem").last()).toContainText("Zoe Miller");

});

test("an older encoding, unused columns and every uncertain date are reported", async ({ page }) => {
  const file = "date,played_at,player_1,player_1_moves,player_2_moves\n,26-03-14,\xC8\xE2\xE0\xED,5 1 9,2 4\n,14/03/99,,5 1 9,2 4";
  await openRecord(page);
  await expect(page.getByText("a time with no zone is taken as UTC")).toBeVisible();
  await importCsv(page, Buffer.from(file, "latin1"));
  await expect(alert(page)).toHaveText(/Line 2 has letters in an older encoding.*CSV UTF-8/);
  await importCsv(page, file);
  await expect(page.getByRole("status")).toContainText("This column was not used: “date”.");
  await expect(page.getByText("is kept as written")).toHaveText([/Line 2.*26-03-14/, /Line 3.*14\/03\/99/]);
});

test("the limits are refused clearly, and a full record warns", async ({ page }) => {
  await openRecord(page);
  await importCsv(page, rows(20_001));
  await expect(alert(page)).toHaveText(/more than 20,000 games/);
  await importCsv(page, Buffer.alloc(20_000_001, "\n"));
  await expect(alert(page)).toHaveText(/20 MB/);
  await importCsv(page, rows(20_000));
  await expectGames(page, "20000 games");
  await startTwoPlayers(page);
  await play(page, "52149");
  await expect(alert(page)).toHaveText(/Not saved.*20,000 games/);
  await tap(page, "Back to menu", "Game record");
  expect(await download(page, "Download CSV")).toContain("Babbage");
  await tap(page, "Delete game 20000", "Yes, delete");
  await expect(page.getByRole("listitem").first()).toContainText("Babbage");
});

test("the analysis gives each statistic, for either player, under each filter", async ({ page }) => {
  await enter(page, 4);
  await tap(page, "Game record");
  await importCsv(page, SAMPLE);
  await expectGames(page, "4 games");
  await tap(page, "Back to menu", MENU[3]);
  const cells = (name) => page.getByRole("table", { name }).getByRole("cell");
  await expect(cells("First move")).toHaveText([..."200020000"]);
  await expect(cells(/won, by X's first square/).first()).toHaveText("50% of 2");

  const figures = page.getByRole("table", { name: "Squares chosen" }).locator("td:first-of-type");
  for (const [statistic, expected] of Object.entries({
    Mean: ["3", "3.75", "6.25", "6", "8", "5"],
    Median: ["3", "2.5", "7", "6", "8", "5"],
    Mode: ["1, 5", "1, 2, 3, 9", "9", "4, 8", "7, 9", "9"],
  })) {
    await page.getByLabel(statistic, { exact: true }).check();
    await expect(figures).toHaveText(expected);
  }
  await page.getByLabel("Player 2 (O)").check();
  await expect(figures.nth(4)).toHaveText("No data");

  await page.getByLabel("Leave out computer-only games").tap();
  await expectGames(page, "3 games");
  await page.getByLabel("Name").selectOption("Zoë Müller");
  await expectGames(page, "1 game");
  await page.getByLabel("Game mode").selectOption("Against the computer");
  await expect(page.getByText("no game matches")).toBeVisible();
  await expectRows(page, []);
});
