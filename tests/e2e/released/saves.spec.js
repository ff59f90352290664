// What outlives a tab: localStorage, backups and CSV files.
import { FIRST } from "../saw/helpers.js";
import { enter, expectTotal, playRound } from "../spock/helpers.js";
import { answer, button, download, expectRows, heading, open, rigEntropy, tap, upload, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { importCsv, openRecord, play, SECOND } from "../tictactoe/helpers.js";
import { entries, expectKept, expectTexts, plant, released, sample } from "./helpers.js";

test.use({ reducedMotion: "reduce", locale: "en-GB", timezoneId: "UTC" });

const EVERYTHING = entries("local-storage.json");
// Giving a name changes the household's recent names.
const SAVES = Object.fromEntries(Object.entries(EVERYTHING).filter(([key]) => key !== "parlour.household"));
const SAM = '=李, "Sam" O\'Neil';

const expectGames = (page, count) => expect(page.getByText(`${count} games`, { exact: true })).toBeVisible();

async function expectReleasedPlayers(page) {
  await enter(page, "Zoë");
  await expect(page.getByLabel("Mind Reader")).toBeChecked();
  await expect(page.getByLabel("Confirm each pick")).not.toBeChecked();
  await tap(page, "Leaderboard");
  await expectRows(page, [
    ["1Zoë", 4, 8, 2, "29%", 2, "Lizard", "RenameDelete"],
    ["2Opa Strauß", 2, 1, 1, "50%", 2, "Rock, Paper, Scissors, Spock", "RenameDelete"],
  ]);
  await expectTexts(page, "Overall you pick lizard 9 times in 10.", "13 of 14 rounds");
}

/** The CSV file shows every field of every game. */
async function expectReleasedGames(page) {
  await expectGames(page, 201);
  await expectTexts(page, SAM, "X wins. 25/12/2026, 17:00:12");
  expect(await download(page, "Download CSV")).toBe(released("games.csv"));
}

async function restore(page, file, ...changes) {
  await open(page, "#/saved");
  await upload(page, "Restore from a file", file);
  await expectTexts(page, ...changes);
  await tap(page, "Restore");
  await expectTexts(page, "Restored.");
}

test.describe("household", () => {
  for (const [which, stored, names, isFaceToFace] of [
    ["the release's", EVERYTHING, ["Åsa & Co", SAM, "Zoë Müller", "Opa Strauß", "Łukasz", "Chloë"], true],
    ["version 1's", { "parlour.household": sample("household-v1.json") }, ["Alice"], false],
  ]) {
    test(`${which} names are offered and settings hold`, async ({ page }) => {
      await plant(page, "localStorage", stored);
      await open(page);
      // Beside saves they become people, and by themselves stay recent names.
      for (const name of names) await expect(button(page, name)).toBeVisible();
      await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
      await expectKept(page, "localStorage", stored);
      await answer(page, FIRST, "Bobby");
      await tap(page, names[0], "1. Play game");
      await expect(button(page, "Face to face")).toHaveAttribute("aria-pressed", String(isFaceToFace));
      await visit(page, "Saved data");
      // Too short for Saw to offer.
      await expectTexts(page, /Zoë(?! Müller).*Forget these names/);
    });
  }
});

test.describe("Lizard Spock", () => {
  test("the release's players keep their figures, and the Mind Reader its memory", async ({ page }) => {
    await plant(page, "localStorage", EVERYTHING);
    await expectReleasedPlayers(page);
    await expectKept(page, "localStorage", SAVES);
    await tap(page, "Back to game", "Lizard");
    await expectTexts(page, "The Mind Reader expected lizard, and was 84% sure.");
    await expectTotal(page, 4, 9, 2);
  });

  test("the release's player is found by a folded name, and extends a streak", async ({ page }) => {
    await plant(page, "localStorage", EVERYTHING);
    await enter(page, "OPA STRAUSS");
    await playRound(page, "Paper", "Rock");
    await tap(page, "Leaderboard");
    await expect(page.getByRole("row", { name: "2 Opa Strauß 3 1 1 60% 3 Paper" })).toBeVisible();
  });

  for (const [version, opponent, habits] of [
    [1, "Random", []],
    [2, "Mind Reader", ["After lizard you switch to Spock 10 times in 10.", "13 of 13 rounds"]],
  ]) {
    test(`a version ${version} player plays on`, async ({ page }) => {
      const stored = { "parlour.spock.player.ada": sample(`spock-player-v${version}.json`) };
      await plant(page, "localStorage", stored);
      await enter(page, "Ada");
      await expect(page.getByLabel(opponent)).toBeChecked();
      await tap(page, "Leaderboard");
      await expectRows(page, [["1Ada", 3, 1, 0, "75%", 2, "Paper", "RenameDelete"]]);
      await expectTexts(page, ...habits);
      await expectKept(page, "localStorage", stored);
      await rigEntropy(page, [0, 0]);
      await tap(page, "Back to game", "Lizard");
      await expectTotal(page, 3, 2, 0);
    });
  }
});

test.describe("tic-tac-toe", () => {
  test("the release's pages hold every game", async ({ page }) => {
    await plant(page, "localStorage", EVERYTHING);
    await openRecord(page);
    await expectReleasedGames(page);
    await expectKept(page, "localStorage", SAVES);
  });

  test("the release's link starts a game, which joins the record", async ({ page }) => {
    await plant(page, "localStorage", EVERYTHING);
    await open(page, released("tictactoe-link.txt"));
    await tap(page, "Skip");
    await answer(page, SECOND, "Babbage");
    await tap(page, "Play as X");
    await play(page, "14253");
    await expect(heading(page).first()).toHaveText("Zoë Müller wins as X!");
    await tap(page, "Back to menu", "Game record");
    await expectGames(page, 202);
    await expectTexts(page, SAM);
  });

  test("the release's CSV file imports whole", async ({ page }) => {
    await openRecord(page);
    await importCsv(page, released("games.csv"));
    await expectReleasedGames(page);
  });

  test("a version 1 page opens, and knows its game in an older CSV file", async ({ page }) => {
    await plant(page, "localStorage", { "parlour.tictactoe.page.0": sample("tictactoe-page-v1.json") });
    await openRecord(page);
    await expectTexts(page, "O wins. 01/02/2026", "Zoë Müller", "X wins. 14/03/2026, 09:26:53");
    await importCsv(page, sample("games.csv"));
    await expectGames(page, 5);
    await expectTexts(page, "Already in the record: 1 game.", 'O\'Neil, "Sam"');
  });
});

test.describe("backups", () => {
  test("the release's restores every player and game", async ({ page }) => {
    await restore(page, released("backup.json"), "Rounds that Lizard Spock's totals will gain: 18.", "201 tic-tac-toe games will be added.");
    await expectReleasedPlayers(page);
    await openRecord(page);
    await expectReleasedGames(page);
  });

  for (const [version, games] of [[1, 0], [2, 2]]) {
    test(`version ${version} restores`, async ({ page }) => {
      await restore(page, sample(`backup-v${version}.json`), "Rounds that Lizard Spock's totals will gain: 5.");
      await expectTexts(page, `${games} games in the record.`);
      await enter(page, "Zoë");
      await tap(page, "Leaderboard");
      await expectRows(page, [
        ["1Ada", 3, 1, 0, "75%", 2, "Paper", "RenameDelete"],
        ["2Zoë", 0, 0, 1, "0%", 0, "Rock", "RenameDelete"],
      ]);
    });
  }
});
