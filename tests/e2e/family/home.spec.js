import { tapWithSeed } from "../arena/helpers.js";
import { playGame, reachGame, reachMenu } from "../saw/helpers.js";
import { enter, win } from "../spock/helpers.js";
import { button, check, heading, open, reload, rigEntropy, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { play } from "../tictactoe/helpers.js";
import { addPeople, beat, duel, goHome, rowsOf, seat } from "./helpers.js";

test("every game is under way in three taps, and Home leads back into those that are unfinished", async ({ page }) => {
  await addPeople(page, "Bo", "Al");
  for (const [game, second, title] of [
    ["Saw", "Al", "Bo, choose your weapon"],
    ["Lizard Spock", "Mind Reader", "Pick one of the five, Bo"],
    ["Tic-tac-toe", "Computer (perfect)", "Bo, place your X"],
    ["Billiards", "Computer (easy)", "Bo to break"],
  ]) {
    await seat(page, game, "Bo", second);
    await expect(heading(page)).toHaveText(title);
  }
  await reload(page);
  await expect(page.locator(".plate")).toHaveText(["Bo", "Computer (easy)"]);
  await goHome(page);
  await expect(page.locator(".unfinished button")).toHaveText(["Saw", "Tic-tac-toe", "Billiards"].map((game) => `Carry on: ${game}`));
  await tap(page, "Carry on: Billiards");
  await expect(heading(page)).toHaveText("Bo to break");

  await seat(page, "Arena", "Bo");
  await tapWithSeed(page, "Al", 1);
  await expect(page.locator(".ring .plate .seated")).toHaveText(["Bo", "Al"]);
});

test("Home remembers who is here, and offers them first", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await goHome(page);
  await tap(page, "Al");
  await reload(page);
  await expect(button(page, "Al")).toHaveAttribute("aria-pressed", "false");
  await tap(page, "Arena");
  await expect(page.locator(".face-button")).toHaveText(["Bo", "Al", "Guest", "Add people"]);
});

test("Saw's ending leads with its winner, and the two can then duel", async ({ page }) => {
  await reachGame(page);
  await playGame(page, "Saw Rock Paper", "Saw Rock Paper", "Saw Rock Paper");
  await expect(heading(page)).toHaveText("Alice wins!");
  await expect(page.locator(".celebration use[href='#portrait-fox']")).toBeVisible();
  await expect(page.getByText("Computer chose Paper")).toBeVisible();

  await tap(page, "Back to menu", "Duel each other");
  await expect(page).toHaveTitle("Saw · Parlour");
  await tap(page, "Rock");
  await reload(page);
  await expect(heading(page)).toHaveText("Bobby, choose your weapon");
  await tap(page, "Paper");
  await expect(heading(page)).toHaveText("Bobby wins this round");
  await tap(page, "Next round", "Saw", "Rock", "Next round", "Saw", "Paper");
  await expect(heading(page)).toHaveText("Bobby wins!");
  await tap(page, "Play again");
  await duel(page, "Saw", "Saw");
  await expect(heading(page)).toHaveText("The game is a tie!");
  await open(page, "#/standings");
  await rowsOf(page, "Between people").toEqual(["1 Bobby 1 0 1 1015", "2 Alice 0 1 1 985"]);
});

test("Saw can be played alone", async ({ page }) => {
  await reachMenu(page);
  await seat(page, "Saw", "Alice", "Computer (random)");
  await rigEntropy(page, [0, 0, 0]);
  await tap(page, "Saw", "Next round", "Paper", "Next round", "Scissors");
  await expect(heading(page)).toHaveText("The computer wins!");
  await open(page, "#/standings");
  await rowsOf(page, "Against: Computer (random)").toEqual(["Alice 0 1 0"]);
});

test("two people at tic-tac-toe keep a score, and take turns to start", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await beat(page, "Al", "Bo");
  await expect(page.locator(".scoreboard")).toHaveText(/Al1 – 0.*Bo/);
  await tap(page, "Play again");
  await reload(page);
  await expect(heading(page)).toHaveText("Bo, place your X");
  await play(page, "519732468");
  await expect(page.locator(".scoreboard")).toHaveText(/Bo0 – 1 \(1 tied\).*Al/);
});

test("Lizard Spock's rules fold away for someone who has played, and open on request", async ({ page }) => {
  const rule = page.getByText("Rock crushes lizard and scissors.");
  await enter(page);
  await expect(rule).toBeVisible();
  await win(page);
  await tap(page, "Stop");
  await expect(heading(page)).toHaveText("Ada is beating the computer!");
  await tap(page, "Play again");
  await expect(heading(page)).toHaveText("Pick one of the five, Ada");
  await expect(rule).toBeHidden();
  await tap(page, "Instructions");
  await expect(rule).toBeVisible();
});

test("Read aloud speaks prompts and results, with a voice on the device and no other", async ({ page }) => {
  await page.addInitScript(() => {
    window.voices = [{ lang: "en-US", localService: false, default: true }];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, { getVoices: () => window.voices, cancel() {}, speak: ({ text, lang, voice }) => window.said.push(`${lang} ${voice?.name ?? "(default)"}: ${text}`) });
  });
  const said = () => expect.poll(() => page.evaluate(() => window.said));
  await addPeople(page, "Al", "Bo");
  await goHome(page);
  await tap(page, "Read aloud");
  await expect(page.getByText("no English voice of its own")).toBeVisible();
  await page.evaluate(() => {
    window.voices.push({ lang: "de-DE", localService: true }, { name: "Kate", lang: "en_GB", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await expect(page.getByText("no English voice of its own")).toBeHidden();
  await tap(page, "Tic-tac-toe");
  await said().toContain("en-GB Kate: Who is playing?");
  await tap(page, "Al", "Bo");
  await play(page, "14253");
  await said().toContain("en-GB Kate: Al wins as X!");
  await said().not.toContainEqual(expect.stringMatching(/^en-US|^de/));

  for (const [marked, then, wanted] of [["", "Play again", "en-US (default): Bo, place your X"], ["Zoe", "Back to menu", "en-AU Zoe: Tic-tac-toe"]]) {
    await page.evaluate((marked) => {
      window.voices = Object.entries({ Kate: "en-GB", Albert: "en-US", Zoe: "en-AU" }).map(([name, lang]) => ({ name, lang, localService: true, default: name === marked }));
    }, marked);
    await tap(page, then);
    await said().toContain(wanted);
  }
});

test("the text size is kept", async ({ page }) => {
  const size = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  await open(page, "#/home");
  const usual = await size();
  await tap(page, "Text size");
  await check(page, "Largest");
  await reload(page);
  expect(await size()).toBeCloseTo(usual * 1.3, 1);
});
