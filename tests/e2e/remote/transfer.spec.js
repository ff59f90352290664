// Joining two households over a channel.
import { addPeople, beat, rowsOf } from "../family/helpers.js";
import { heading, open, reload, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { showCode, tapWire, test } from "./helpers.js";

const rows = (...texts) => texts.map((text) => expect.stringContaining(text));

test("two devices join their households only once both have accepted, and nothing leaves before its user's yes", async ({ page, context, broker, newDevice }) => {
  await context.addInitScript(tapWire);
  const phone = await newDevice();
  for (const [device, names] of [[page, ["Alba", "Boris"]], [phone, ["Alba", "Cyril"]]]) {
    await addPeople(device, ...names);
    await beat(device, ...names);
  }
  const meet = async () => {
    await phone.goto(await showCode(page, broker));
    await tap(phone, "Send them");
    await expect(heading(page)).toHaveText("Join the two households?");
    await expect(page.getByText("1 result will be added.")).toBeVisible();
  };
  await meet();
  expect((await page.evaluate(() => window.sent)).join()).not.toContain("Boris");
  await tap(page, "Accept");
  await expect(phone.getByText("1 person will be added.")).toBeVisible();
  await tap(phone, "Cancel");
  await expect(page.getByText("Neither device has changed.")).toBeVisible();

  await meet();
  for (const device of [page, phone]) await tap(device, "Accept");
  for (const device of [page, phone]) {
    await expect(device.getByText("Restored.")).toBeVisible();
    await open(device, "#/standings");
    await reload(device);
    await rowsOf(device, "Between people").toEqual(expect.arrayContaining(rows("Alba 2 0 0", "Boris 0 1 0", "Cyril 0 1 0")));
  }
});
