import { open, tap } from "../support/app.js";
import { choose, dialog, easyPot, LINK, PAGE, resume, resumeScoring, shoot, type, TYPES } from "./helpers.js";

/** Shows each screen in turn, and calls `visit(name, { mustFit })` on it. */
export async function tour(page, visit, name = "Ada Lovelace") {
  const fits = { mustFit: true };
  await open(page, PAGE);
  await visit("type", fits);
  await tap(page, TYPES.eight, "Rename Player 1");
  await page.keyboard.type(`${name}\n`);
  await choose(page, "Racks to win", "3");
  await visit("options", fits);
  await tap(page, "Rack the balls", "Spin");
  await visit("spin", fits);
  await tap(page, "Numbers");
  await type(page, { Power: 0.1, "Tip up": 2 });
  await visit("numbers", fits);
  await type(page, { "Tip up": 0 });
  await shoot(page);
  await visit("question", fits);
  await tap(page, "Rules");
  await visit("rules", {});

  const terms = { players: [{ name }, { name: "Ben" }], race: 3, call_every_shot: true };
  const stripes = Object.fromEntries([9, 10, 11, 12, 13, 14, 15].map((ball) => [ball, [(ball - 8) / 8, 1 + (ball % 3) / 3]]));
  await resume(page, "eight-ball", { ...easyPot(8, stripes), solids: "first" }, terms);
  await tap(page, "Call");
  await visit("call", fits);
  await shoot(page);
  await dialog(page).waitFor();
  await visit("result", fits);

  await tap(page, "New game", "Yes, new game", TYPES.practice, "Rack the balls", "Set-ups", "Massé", "Set-ups");
  await visit("practice", fits);
  await tap(page, "New game", "Yes, new game", TYPES.snooker, "Rack the balls");
  await visit("snooker", fits);
  const carom = { 0: [0.7, 1], 16: [0.2, 2.6], 31: [1.2, 2.4] };
  await resumeScoring(page, "three-cushion", { balls: carom, ledger: { points: [4, 3], innings: [13, 12] } }, { players: terms.players, race: 3 });
  await visit("carom", fits);
  await open(page, `${PAGE}/drills`);
  await visit("drills", {});
  await tap(page, "A massé", "Show me");
  await visit("drill", fits);
  await open(page, LINK);
  await page.getByRole("heading", { name: "Replay", exact: true }).waitFor();
  await visit("replay", fits);
}
