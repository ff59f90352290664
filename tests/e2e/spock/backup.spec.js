import { alert, download, open, reload, settled, tap, upload } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { store } from "../support/storage.js";
import { backupOf, entries, save } from "./helpers.js";

const choose = (page, contents) => upload(page, "Restore from a file", contents);

async function restore(page, contents) {
  await choose(page, contents);
  await tap(page, "Restore");
  await settled(page);
}

const expectRounds = (page, ...players) => expect(page.locator("li:has(strong)")).toContainText(players);

test.beforeEach(async ({ page }) => {
  await open(page, "#/saved");
  await store(page, entries(save("Ada", 5), save("Bo", 2)));
  await reload(page);
});

test("one player or everything downloads and restores, however the file was saved since", async ({ page, newDevice }) => {
  const [one, everything] = [await download(page, "Download Bo"), await download(page, "Download everything")];
  const other = await newDevice();
  await open(other, "#/saved");
  await restore(other, one);
  await expectRounds(other, "Bo2 rounds");
  await restore(other, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(everything), null, 4).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectRounds(other, "Ada5 rounds", "Bo2 rounds");
  await restore(other, everything);
  await expect(other.getByRole("status")).toHaveText(/nothing had to change/);
});

test("a wrong file is refused with its cause", async ({ page }) => {
  for (const [contents, cause] of [
    ["", /empty/],
    ["name,wins", /not JSON/],
    ['{"name":"left-pad"}', /not a Parlour backup/],
    [backupOf(save("Cy")).slice(0, -9), /cut short/],
    [backupOf(save("Cy")).replace('"version":1', '"version":99'), /newer version/],
    [backupOf(save("Cy"), save("")), /Player 2/],
  ]) {
    await choose(page, contents);
    await expect(alert(page)).toHaveText(cause);
  }
  await page.getByLabel("Restore from a file").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(Array(129).fill(new Blob([new Uint8Array(1e6)])), "huge"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(alert(page)).toHaveText(/128 MB/);
  await expectRounds(page, "Ada5 rounds", "Bo2 rounds");
});
