import { alert, answer, button, heading, open, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { FIRST, PLAY, reachMenu, SECOND } from "./helpers.js";

test("the page asks for two names, by Enter or by button", async ({ page }) => {
  await open(page);
  await expect(page.getByLabel(FIRST)).toBeFocused();
  await expect(page.getByLabel(FIRST)).toHaveAccessibleDescription(/5 to 20 characters/);
  await answer(page, FIRST, "  Alice ");
  await expect(page.getByLabel(SECOND)).toBeFocused();
  await expect(page.getByLabel(SECOND)).toHaveValue("");
  await page.getByLabel(SECOND).fill("😀".repeat(20));
  await tap(page, "Continue");
  await expect(page.getByText(`What will it be, Alice and ${"😀".repeat(20)}?`)).toBeVisible();
});

test("a bad name gets its cause, and the text is kept", async ({ page }) => {
  await open(page);
  await expect(page.getByLabel(FIRST)).not.toHaveAttribute("maxlength");
  for (const [typed, cause] of [
    ["", /empty/],
    ["Mia", /too short.*surname or initial/],
    ["Rene\u0301 ", /has 4/],
    ["x".repeat(21), /too long.*has 21/],
    ["Ali\u0007ce", /control character/],
    ["Alice\u202e", /text direction/],
    ["\u200b".repeat(6), /nothing visible/],
  ]) {
    await answer(page, FIRST, typed);
    await expect(alert(page)).toHaveText(cause);
    await expect(page.getByLabel(FIRST)).toHaveValue(typed);
    await expect(page.getByLabel(FIRST)).toBeFocused();
  }
  await answer(page, FIRST, "Émile");
  await expect(alert(page)).toHaveCount(0);
  await answer(page, SECOND, "e\u0301MILE");
  await expect(alert(page)).toHaveText(/Émile is already playing.*different/);
});

test("an Enter that confirms an IME composition does not submit", async ({ page, context }) => {
  await open(page);
  const input = await context.newCDPSession(page);
  const enter = (keyCode) => input.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: keyCode });

  await input.send("Input.imeSetComposition", { text: "やまだたろう", selectionStart: 6, selectionEnd: 6 });
  await enter(13);
  await input.send("Input.insertText", { text: "やまだたろう" });
  await enter(229); // Safari's order: the composition has already ended.
  await expect(page.getByLabel(FIRST)).toHaveValue("やまだたろう");
  await enter(13);
  await expect(page.getByLabel(SECOND)).toBeVisible();
});

test("names stay text", async ({ page }) => {
  await reachMenu(page, "<img src=x> {}", "Computer");
  await tap(page, PLAY);
  await expect(heading(page)).toHaveText("<img src=x> {}, choose your weapon");
  await expect(heading(page).locator("bdi")).toHaveText("<img src=x> {}");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(button(page, "Rock")).toBeVisible();
});

test("a name that is too short is offered as a person, who plays under it", async ({ page }) => {
  await open(page);
  await answer(page, FIRST, "Mum");
  await tap(page, "Play as Mum anyway");
  await answer(page, SECOND, "李明");
  await tap(page, "Play as 李明 anyway", "1. Play game");
  await expect(heading(page)).toHaveText("Mum, choose your weapon");
  await expect(page.locator(".scoreboard .portrait")).toHaveCount(2);
});
