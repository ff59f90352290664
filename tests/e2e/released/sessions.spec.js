// Games that a tab was left in, and links to them.
import { turns } from "../arena/helpers.js";
import { LINK, PAGE, reading, SMALL } from "../billiards/helpers.js";
import { STATISTICS } from "../saw/helpers.js";
import { expectRows, heading, open, rigEntropy, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { entries, expectKept, expectTexts, plant, released, sample, skipTo, strike } from "./helpers.js";

test.use({ viewport: SMALL });

async function resume(page, route, session, title) {
  await plant(page, "sessionStorage", session);
  await open(page, route);
  await expect(heading(page)).toHaveText(title);
}

test.describe("Saw", () => {
  test.use({ reducedMotion: "reduce" });

  test("the release's game keeps its secret pick, its score and what the Mind Reader learnt", async ({ page }) => {
    await resume(page, "", entries("saw.json"), "Łukasz, choose your weapon");
    await expectTexts(page, "Round 2 of 3", "Chloë has chosen in secret.");
    await expectKept(page, "sessionStorage", entries("saw.json"));
    await rigEntropy(page, [1, 0, 1, 0]);
    await tap(page, "Paper");
    await expectTexts(page, "Chloë chose Scissors", "expected rock, and was 93% sure", "expected scissors, and was 74% sure");
    await tap(page, "Next round", "Rock", "Saw");
    await expectTexts(page, "The computer wins the game against Chloë", "Łukasz wins the game against the computer!");
    await tap(page, "Back to menu", STATISTICS);
    await expectRows(page, [["Chloë", 2, 6, 10, 0, 4, 2], ["Łukasz", 3, 10, 5, 1, 5, 0]]);
    await expectTexts(page, "Overall you pick rock 9 times in 10.", "17 of 18 rounds");
  });

  test("version 1 goes on from its secret pick", async ({ page }) => {
    await resume(page, "", { "parlour.saw": sample("saw-session-v1.json") }, "Bobby, choose your weapon");
    await rigEntropy(page, [0]);
    await tap(page, "Paper");
    await expectTexts(page, "Round 2 of 3", "Alice chose Scissors", "Bobby wins this round");
    await tap(page, "Back to menu", "Leave game", STATISTICS);
    await expectRows(page, [["Alice", 1, 1, 0, 0, 0, 0], ["Bobby", 1, 1, 0, 0, 0, 0]]);
  });

  test("version 2 opens on its last reveal, with both players' habits", async ({ page }) => {
    await resume(page, "", { "parlour.saw": sample("saw-session-v2.json") }, "The computer wins!");
    await expectTexts(page, "Computer chose Saw", "expected paper, and was 93% sure", "expected saw, and was 87% sure");
    await tap(page, "Back to menu", STATISTICS);
    await expectRows(page, [["Alice", 6, 26, 13, 1, 11, 3], ["Bobby", 20, 15, 10, 7, 4, 4]]);
    await expectTexts(page, "Overall you pick paper 10 times in 10.", "After paper you switch to saw 10 times in 10.");
  });
});

test.describe("Arena", () => {
  const LAST_BLOW = "9. Åsa & Co attacks 李小龍: 15 damage, 0 health left.";

  test("the release's fight goes on from its turn, and counts in its series", async ({ page }) => {
    await resume(page, "#/arena", entries("arena.json"), "Turn 3");
    await expect(turns(page).first()).toContainText("3. Åsa & Co attacks 李小龍: 15 damage, 47 health left.");
    await expectKept(page, "sessionStorage", entries("arena.json"));
    await tap(page, "Skip to end");
    await expect(turns(page).first()).toContainText(LAST_BLOW);
    await expectRows(page, [["Åsa & Co", 1, 1, 1], ["李小龍", 1, 1, 1]]);
  });

  test("version 1 does too", async ({ page }) => {
    await resume(page, "#/arena", { "parlour.arena": sample("arena-session-v1.json") }, "Turn 2");
    await tap(page, "Skip to end");
    await expect(turns(page).first()).toContainText("18. Bo attacks Ada: 9 damage, 0 health left.");
    await expectRows(page, [["Ada", 0, 2, 0], ["Bo", 2, 0, 0]]);
  });

  test("links replay to the same last blow", async ({ page }) => {
    for (const [link, start, end] of [
      [released("arena-link.txt"), "Higher Charisma starts: 26 against 21.", LAST_BLOW],
      [`#/arena?${sample("arena-link-v1.txt").split("\n")[0]}`, "Higher Charisma starts: 14 against 9.", "67. Zoë attacks Ada"],
    ]) {
      await open(page, link);
      await expectTexts(page, start);
      await tap(page, "Fight!");
      await settled(page);
      // The button would be gone if the fight had already played out.
      await page.keyboard.press("End");
      await expect(turns(page).first()).toContainText(end);
    }
  });
});

test.describe("billiards", () => {
  test("the release's race goes on with the same table, aim and figures", async ({ page }) => {
    await resume(page, PAGE, entries("billiards.json"), "Søren to shoot");
    await expectTexts(page, /Zoë\s*1 of 3\s*Søren\s*0 of 3\s*8 left/, "The 6-ball was pocketed. The turn goes on.", "Push out");
    expect(await reading(page, "Fine aim")).toBe(60.49);
    await expectKept(page, "sessionStorage", entries("billiards.json"));
    await strike(page);
    await skipTo(page, "Zoë to shoot");
    // The aim that is offered shows where the balls came to rest.
    expect(await reading(page, "Fine aim")).toBe(318.13);
    await tap(page, "Series");
    await expectRows(page, [["Zoë", 3, 0, 2, 1, 0], ["Søren", 5, 1, 3, 0, 0]]);
  });

  test("version 1 opens on the computer's turn", async ({ page }) => {
    await plant(page, "sessionStorage", { "parlour.billiards": sample("billiards-session-v1.json") });
    // The computer's shot depends on how far it gets in its time, so it is given none.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto(PAGE);
    await expect(heading(page)).toHaveText("Computer (medium) is thinking…");
    await expectTexts(page, /Zoë\s*0 of 3\s*Computer \(medium\)\s*0 of 3\s*9 left/, "Zoë missed.");
  });

  test("shot links replay their strokes", async ({ page }) => {
    for (const [link, stroke] of [
      [released("billiards-link.txt"), "Direction (°): 0 · Power (m/s): 6.5 · Tip right: 0 · Tip up: 0"],
      [LINK, "Direction (°): 225 · Power (m/s): 1.6 · Tip right: 0 · Tip up: -0.45"],
    ]) {
      await open(page, link);
      await tap(page, "Numbers");
      await expectTexts(page, stroke);
      await expect(heading(page)).toHaveText(/^Replay/);
    }
  });
});
