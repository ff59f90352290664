// Lizard Spock with 1,000 saved players.
import { entries, save, WELCOME } from "../spock/helpers.js";
import { answer, button, open, reload, tap } from "../support/app.js";
import { store } from "../support/storage.js";
import { report, timeClick, withPage } from "./support.js";

await withPage(async (page) => {
  await open(page, "#/spock");
  await store(page, entries(...Array.from({ length: 1000 }, (_, n) => save(`Pupil ${n}`, n, (n * 7) % 500))));
  await reload(page);
  await answer(page, WELCOME, "Pupil 999");
  await report("Opening the leaderboard", async () => {
    const time = await timeClick(button(page, "Leaderboard"));
    await tap(page, "Back to game");
    return time;
  });
  await report("Playing and saving a round", async () => {
    await tap(page, "Rock");
    return timeClick(button(page, "Yes"));
  });
});
