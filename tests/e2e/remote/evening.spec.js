// A tablet on the table, and phones around it.
import { addPeople, rowsOf } from "../family/helpers.js";
import { alert, answer, button, heading, open, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { expectHeadings, join, openRoom, pair, place, roomLine, test, throwRounds, together } from "./helpers.js";

async function pickPortrait(phone, link, name) {
  await phone.goto(link);
  await tap(phone, "Pick my portrait", name);
  return phone;
}

const colourOf = (page, name) => page.locator(".ranked", { hasText: name }).locator("circle").getAttribute("fill");

test("an evening is played from two phones and the tablet, and every device has its table and podium", async ({ page, broker, newDevice }) => {
  await addPeople(page, "Ada", "Ben", "Cy");
  await open(page, "#/evening");
  await tap(page, "Invite a friend");
  const link = await openRoom(page, broker);
  const devices = { Ada: page, Cy: await pickPortrait(await newDevice(), link, "Cy"), Ben: await pickPortrait(await newDevice(), link, "Ben") };
  const all = [...Object.values(devices), await join(await newDevice(), link)];
  await tap(page, "Evening", "Saw", "Lizard Spock", "Start the evening");

  const playNext = async (number) => {
    for (const device of all) await expect(device.getByText(`Match ${number} of 6`)).toBeVisible();
    const names = /: (.+) against (.+)/.exec(await heading(page).textContent()).slice(1);
    await tap(page, "Play");
    for (const name of names.filter((name) => name !== "Ada")) await tap(devices[name], "Let’s play");
    await place(names.map((name) => devices[name]), "14253");
    await expectHeadings(all, new RegExp(`^${names[0]}.* wins`));
    await tap(page, "Back to the evening");
    return names;
  };
  const [winner] = await playNext(1);
  await playNext(2);
  await tap(page, "Take back", "Yes, take it back");
  for (const device of all) await rowsOf(device, "The table").toContain(`1 ${winner} 1 0 0 2`);
  expect(await colourOf(devices.Cy, "Cy")).toBe(await colourOf(page, "Cy"));
  await expect(button(devices.Ben, "Skip")).toHaveCount(0);

  await tap(page, "End now");
  await expectHeadings(all, new RegExp(`^${winner} wins`));
});

test("a phone takes a seat from the tablet, picks in secret, and the tablet takes it back", async ({ page, broker, newDevice }) => {
  const [, guest, link] = await pair({ page, broker, newDevice }, "duel");
  const phone = await pickPortrait(await newDevice(), link, "Ada");
  await expect(roomLine(page)).toHaveText("Ada would like to play on another device.");
  await tap(page, "Allow");
  await tap(phone, "Rock");
  await expect(page.getByText("Ada has chosen.")).toBeVisible();
  await expect(page.getByText("Rock")).toHaveCount(0);
  await tap(guest, "Saw");
  await expectHeadings([page, phone, guest], /^Ada wins this round/);

  await tap(page, "Room", "Play here as Ada");
  await expect(heading(phone)).toHaveText("Which one are you?");
  await throwRounds([page, guest], ["Rock", "Saw"], [2, 3]);
  await expectHeadings([page, guest], "Ada wins!");
});

test("Home offers the room to a host whose tab was closed, the guest rejoins, and a second tab takes over", async ({ page, context, broker, newDevice }) => {
  const [, guest] = await pair({ page, broker, newDevice }, "tictactoe");
  await place([page, guest], "14");
  await tap(guest, "Room", "Arena");
  await expect(roomLine(page)).toHaveText("Ben suggests Arena.");
  await page.close();
  const carryOn = async () => {
    const tab = await context.newPage();
    await open(tab, "#/home");
    await tap(tab, /Room \w+-\w+/);
    return tab;
  };
  const second = await carryOn();
  await expect(roomLine(second)).toHaveText("Ben suggests Arena.");
  await tap(second, "Not now");
  await place([second, guest], "25");

  const third = await carryOn();
  await expect(second.getByText("It has moved to a copy of this tab.")).toBeVisible();
  await together(third, guest);
  await place([third], "3");
  await expectHeadings([third, guest], /^Ada.* wins/);
});

test("the ninth to come is offered a place to watch", async ({ page, context, broker, newDevice }) => {
  const [, , link] = await pair({ page, broker, newDevice }, "duel");
  for (const name of ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"]) await (await join(await context.newPage(), link, name)).close();
  const ninth = await context.newPage();
  await ninth.goto(link);
  await answer(ninth, "Who are you?", "Ivy");
  await expect(alert(ninth)).toHaveText("That room already has 8 players.");
  await tap(ninth, "Watch");
  await expect(roomLine(page)).toContainText("1 watching");
});
