import { answer, open, tap } from "../support/app.js";
import { EXIT, FIRST, PLAY, playGame, playRound, RULES, SECOND } from "./helpers.js";

/** Shows each screen in turn, and calls `visit(name, { mustFit })` on it. */
export async function tour(page, visit, [first, second] = ["Alice", "Bobby"]) {
  const play = { mustFit: true };
  await open(page);
  await visit("first-name", play);
  await answer(page, FIRST, first);
  await answer(page, SECOND, "Mia");
  await visit("second-name", play);
  await answer(page, SECOND, second);
  await visit("menu", play);
  await tap(page, RULES);
  await visit("rules", {});
  await tap(page, "Back to menu", PLAY);
  await visit("first-pick", play);
  await playRound(page, "Saw Rock Paper");
  await visit("reveal", play);
  await tap(page, "Back to menu");
  await visit("leave", play);
  await tap(page, "Keep playing", "Next round", "Rock");
  await visit("second-pick", play);
  await page.evaluate(() => window.rigged.push(0));
  await tap(page, "Paper", "Next round");
  await playGame(page, "Rock Saw Saw");
  await visit("finished", play);
  await tap(page, "Statistics");
  await visit("statistics", play);
  await tap(page, "Back to menu", EXIT);
  await visit("goodbye", play);
}
