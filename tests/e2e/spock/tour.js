import { answer, open, reload, tap, upload, visit as go } from "../support/app.js";
import { fillDatabase, store } from "../support/storage.js";
import { backupOf, entries, playRound, save, WELCOME } from "./helpers.js";

/** Shows each screen in turn, and calls `visit(name, { mustFit })` on it. */
export async function tour(page, visit, name = "Ada") {
  const play = { mustFit: true };
  await open(page, "#/spock");
  await store(page, entries(save("Grandpa Joe", 41, 37), save("Mia", 12, 5), save("Bo")));
  await reload(page);
  await visit("welcome", play);
  await answer(page, WELCOME, name);
  await visit("instructions", play);
  await tap(page, "Lizard");
  await visit("confirm", play);
  await playRound(page, "Spock", "Scissors");
  await visit("result", play);
  await tap(page, "Leaderboard");
  await visit("leaderboard", {});
  await tap(page, "Back to game", "Stop");
  await visit("stopped", play);
  await store(page, { "parlour.spock.player.cy": "{oops" });
  await reload(page);
  await fillDatabase(page);
  await tap(page, "Play again");
  await playRound(page, "Rock", "Paper");
  await go(page, "Saved data");
  await visit("saved", {});
  await upload(page, "Restore from a file", backupOf(save("Mia", 30, 9), save("Grandpa Joe", 2), save("Zoë", 7)));
  await page.getByText("What will change").waitFor();
  await visit("preview", {});
}
