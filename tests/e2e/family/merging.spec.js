import { alert, answer, button, download, open, reload, settled, tap, upload } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { fillDatabase } from "../support/storage.js";
import { addPeople, beat, rowsOf } from "./helpers.js";

const pairs = (page) => expect.poll(() => page.locator(".pairs li").evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("bdi, em")].map((it) => it.textContent).join(" > ")).sort()));

test("the preview shows who is taken for whom, the pairs can be changed, and a restore is all or none and can be undone", async ({ page, newDevice }) => {
  const phone = await newDevice();
  await addPeople(phone, "Tom", "Opa");
  await beat(phone, "Tom", "Opa");
  await tap(phone, "Mute");
  await open(phone, "#/saved");
  const file = await download(phone, "Download everything");

  await addPeople(page, "Tom");
  await tap(page, "Tom");
  await answer(page, "New name", "Grandpa Tom");
  await addPeople(page, "Tom");
  await open(page, "#/saved");
  const restore = async () => {
    await upload(page, "Restore from a file", file);
    await pairs(page).toEqual(["Opa > Somebody new", "Tom > Tom"]);
    await tap(page, "Who is Opa on this device?", "Grandpa Tom");
    await pairs(page).toEqual(["Opa > Grandpa Tom", "Tom > Tom"]);
    await expect(page.locator(".card p")).toContainText(["1 result will be added", "The settings will be taken"]);
    await tap(page, "Restore");
    await settled(page);
  };
  const expectState = async (results, isMuted) => {
    await expect(page.getByText(`People: 2. Results: ${results}.`)).toBeVisible();
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", String(isMuted));
  };
  await fillDatabase(page);
  await restore();
  await expect(alert(page)).toHaveText(/Nothing was changed.*full/);
  await expectState(0, false);
  await fillDatabase(page, false);
  await restore();
  await expectState(1, true);
  await tap(page, "Undo");
  await expectState(0, false);
  await restore();
  await upload(page, "Restore from a file", file);
  await expect(page.getByText("Nothing will change.")).toBeVisible();
  await open(page, "#/standings");
  await rowsOf(page, "Between people").toEqual(["1 Tom 1 0 0 1016", "2 Grandpa Tom 0 1 0 984"]);
});

test("a person or a single result is removed, and that can be undone", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await beat(page, "Al", "Bo");
  await open(page, "#/people");
  await tap(page, "Bo", "Remove", "Yes, remove");
  await expect(page.getByText("Bo has been removed.")).toBeVisible();
  await tap(page, "Undo", "Bo", "Results", /^Remove: Lost · Tic-tac-toe/);
  await expect(page.getByText("No games yet.")).toBeVisible();
  await tap(page, "Undo");
  await expect(page.getByText("Undone.")).toBeVisible();
  await reload(page);
  await rowsOf(page, "Head to head").toEqual(["Al 0 1 0"]);
});
