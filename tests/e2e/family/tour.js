import { barLink, check, open, tap } from "../support/app.js";
import { addPeople, beat, duel, goHome, seat } from "./helpers.js";

/** Shows each screen in turn, and calls `visit(name, { mustFit })` on it. */
export async function tour(page, visit, [first, second] = ["Grandpa Joe", "Mia"]) {
  const fits = { mustFit: true };
  await addPeople(page, first, second, "Ben", "Zoë");
  await visit("people", fits);
  await tap(page, first);
  await visit("person", {});
  await beat(page, first, second);
  await visit("won", fits);
  await seat(page, "Lizard Spock", first);
  await visit("opponents", fits);
  await tap(page, second);
  await visit("duel", fits);
  await duel(page, "Lizard", "Rock");
  await visit("duel-won", fits);
  await seat(page, "Saw", first, "Mind Reader", "Rock");
  await visit("alone", fits);
  await goHome(page);
  await visit("home", fits);
  await barLink(page, "Standings").tap();
  await visit("standings", {});
  await page.getByRole("link", { name: first }).first().tap();
  await visit("career", {});

  await open(page, "#/evening");
  await tap(page, "Tic-tac-toe", "Lizard Spock");
  await visit("plan", fits);
  await tap(page, "Start the evening", "Play", "Yes, new game");
  await duel(page, "Rock", "Saw");
  await tap(page, "Back to the evening");
  await visit("table", fits);
  await tap(page, "End now");
  await page.getByRole("button", { name: "Save picture" }).waitFor();
  await visit("podium", {});
  await tap(page, "Finish");
  await check(page, "Knockout");
  await tap(page, "Start the evening");
  await visit("bracket", fits);
}
