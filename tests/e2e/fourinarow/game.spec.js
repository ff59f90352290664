import { addPeople, rowsOf, seat } from "../family/helpers.js";
import { pair, test } from "../remote/helpers.js";
import { answer, button, download, heading, open, reload, settled, tap, upload } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { checker } from "../support/layout.js";
import { column, discs, drop } from "./helpers.js";
import { tour } from "./tour.js";

test("every screen fits and is accessible, with the widest name", ({ page }) => tour(page, checker(page), "W".repeat(20)));

test("two people play by touch and keys, through a reload, to a review, the standings and a rematch", async ({ page }) => {
  await addPeople(page, "Ada", "Ben");
  await seat(page, "Four in a row", "Ada", "Ben");
  await tap(page, "Hint");
  await expect(page.locator(".message")).toHaveText("Column 4 wins, if you keep playing well.");
  await drop([page], "4451");
  await tap(page, "Undo");
  await reload(page);
  await expect(column(page, 4)).toHaveAccessibleName("Column 4, from the bottom: ring, star");
  for (const key of "58667") await page.keyboard.press(key);
  await expect(heading(page)).toHaveText("Ada wins!");
  await expect(page.getByRole("img", { name: "Winning line from column 4 to 7" })).toBeVisible();

  await tap(page, "Review");
  await expect(heading(page)).toHaveText(/^Move \d decided it: Ben/);
  await expect(page.locator(".message")).toHaveText(/^That let the other player win\. Column \d would have/);
  await tap(page, "Done", "Play again");
  await expect(heading(page)).toHaveText("Ben, drop a disc");
  await expect(page.locator(".round")).toHaveText("1 – 0");
  await open(page, "#/standings");
  await rowsOf(page, "Between people").toEqual([expect.stringMatching(/Ada ?1 with hints/), expect.stringMatching(/Ben ?1 with hints/)]);
});

test("the perfect computer blocks, and beats someone who fills the columns from the left", async ({ page }) => {
  await addPeople(page, "Ada");
  await seat(page, "Four in a row", "Ada", "Computer (perfect)");
  for (;;) {
    await expect(heading(page)).toHaveText(/drop a disc|wins!/);
    if (/wins!/.test(await heading(page).textContent())) break;
    const before = await discs(page).count();
    await page.locator(".frame button:not([aria-disabled])").first().tap();
    await expect(discs(page)).toHaveCount(before + 2);
  }
  await expect(heading(page)).toHaveText("Computer (perfect) wins!");
});

test("it is played in an evening, with no hints, and a backup takes the result to another device", async ({ page, newDevice }) => {
  await addPeople(page, "Ada", "Ben");
  await open(page, "#/evening");
  const games = page.locator(".two-cards .card").last().locator(".face-button[aria-pressed=true]");
  while (await games.count()) await games.first().tap();
  await tap(page, "Four in a row", "Start the evening", "Play");
  await drop([page], "121212");
  await expect(button(page, "Hint")).toHaveCount(0);
  await drop([page], "1");
  const won = await heading(page).textContent();
  await tap(page, "Back to the evening", "End now");
  await expect(heading(page)).toHaveText(won.replace("!", " the evening!"));

  await open(page, "#/saved");
  const [backup, other] = [await download(page, "Download everything"), await newDevice()];
  await open(other, "#/saved");
  await upload(other, "Restore from a file", backup);
  await tap(other, "Restore");
  await expect(other.getByRole("status")).toBeVisible();
  await open(other, "#/standings");
  await other.getByLabel("Game", { exact: true }).selectOption("Four in a row");
  await rowsOf(other, "Between people").toEqual([expect.stringMatching(`${won.split(" ")[0]} 1 0 0`), expect.stringMatching(/ 0 1 0/)]);
});

test("it is played in a room", async ({ page, broker, newDevice }) => {
  const [host, guest] = await pair({ page, broker, newDevice }, "fourinarow");
  await drop([host, guest], "1212121");
  for (const device of [host, guest]) await expect(heading(device)).toHaveText("Ada wins!");
});

test("it is played by link", async ({ page, newDevice }) => {
  await open(page, "#/home/fourinarow");
  await expect(button(page, "Menu")).toHaveCount(0);
  await tap(page, "Invite a friend", "Play by link");
  await answer(page, "Who are you?", "Ada");
  await drop([page], "4");
  await tap(page, "Send your move");
  const friend = await newDevice();
  await friend.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await answer(friend, "Who are you?", "Ben");
  await drop([friend], "4");
  await settled(friend);
  await expect(discs(friend)).toHaveCount(2);
  await expect(heading(friend)).toHaveText("Waiting for Ada…");
});
