import { FIRST, reachGame, SECOND } from "./saw/helpers.js";
import { alert, button, heading, open, screenshot, settled, tap, visit } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

/** Opens the page with its WebAssembly held back. Returns the function that lets it through. */
async function openSlowly(page, route = "") {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", async (request) => {
    await released;
    await request.continue();
  });
  await page.goto(`./${route}`, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await settled(page);
  };
}

test.describe("before the WebAssembly arrives", () => {
  test("the first question is there, looks the same, and keeps what is typed", async ({ page }) => {
    const arrive = await openSlowly(page);
    await expect(page.getByLabel(FIRST)).toBeFocused();
    await page.keyboard.type("Alce");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    const before = await screenshot(page);
    await arrive();
    expect((await screenshot(page)).equals(before)).toBe(true);
    await page.keyboard.type("i");
    await expect(page.getByLabel(FIRST)).toHaveValue("Alice");
  });

  test("an early Enter is honoured", async ({ page }) => {
    const arrive = await openSlowly(page);
    await page.getByLabel(FIRST).pressSequentially("Alice\n");
    await expect(page.getByText("still loading")).toBeVisible();
    await arrive();
    await expect(page.getByText("Welcome, Alice!")).toBeVisible();
    await expect(page.getByLabel(SECOND)).toBeFocused();
    await expect(page.getByLabel(SECOND)).toHaveValue("");
  });

  test("a resumed tab is not asked for names", async ({ page }) => {
    await reachGame(page);
    await page.goto("/neighbour/");
    const arrive = await openSlowly(page);
    await expect(page.getByText("Setting the table")).toBeVisible();
    await expect(page.getByLabel(FIRST)).toBeHidden();
    await arrive();
    await expect(heading(page)).toHaveText(/^Alice/);
  });
});

/** Collects the name of each part of the program that the page asks for. */
function watchParts(page) {
  const parts = [];
  page.on("request", (request) => parts.push(...(/(?<=\/)(main|split_\w+)(?=-\d+\.wasm)/.exec(request.url())?.slice(1) ?? [])));
  return parts;
}

test("a first visit loads Saw and the household, and each other part once, when it is wanted, with no reload", async ({ page }) => {
  const parts = watchParts(page);
  await reachGame(page);
  await tap(page, "Rock");
  await expect.poll(() => parts).toEqual(["main", "split_household"]);
  await visit(page, "Billiards");
  await visit(page, "Arena");
  await visit(page, "Rock, Paper, Scissors, Saw");
  await expect(heading(page)).toHaveText("Bobby, choose your weapon");
  expect(parts).toEqual(["main", "split_household", "split_common", "split_billiards", "split_arena"]);
});

test("billiards.html forwards with the rest of its address, and Back does not return to it", async ({ page }) => {
  for (const [rest, hash, title] of [["", "", "New Game"], ["#/drills", "/drills", "Drills"], ["#/join?room=00000-00000", "/join?room=00000-00000", "Join a game"]]) {
    await page.goto("/neighbour/");
    await page.goto(`./billiards.html${rest}`, { waitUntil: "commit" });
    await expect(heading(page)).toHaveText(title);
    expect(new URL(page.url()).hash).toBe(`#/billiards${hash}`);
    await page.goBack();
    await expect(page).toHaveURL(/neighbour/);
  }
});

test.describe(() => {
  test.use({ expectsErrors: true });

  test("a part that cannot be downloaded is said to be missing, and comes at the next try", async ({ page }) => {
    await reachGame(page);
    await page.route("**/split_*", (request) => request.abort());
    await page.getByRole("navigation").getByRole("link", { name: "Home" }).tap();
    await expect(page.getByText("Part of Parlour could not be downloaded.")).toBeVisible();
    await page.unroute("**/split_*");
    await button(page, "Try again").tap();
    await expect(page.locator("#app main")).toBeVisible();
    await page.goBack();
    await expect(heading(page)).toHaveText(/^Alice/);
  });
});

test.describe("never a blank page", () => {
  test.use({ expectsErrors: true });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test("without JavaScript", async ({ page }) => {
      await page.goto("./");
      await expect(heading(page)).toHaveText("Parlour needs JavaScript");
    });
  });

  test("without WebAssembly", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(alert(page)).toHaveText(/needs WebAssembly/);
  });

  for (const [browser, lacks] of [["Safari 15", "container-type"], ["Chrome 107", "dvh"], ["Firefox 120", ":has"]]) {
    test(`without ${lacks}, as in ${browser}`, async ({ page }) => {
      await page.addInitScript((lacks) => (CSS.supports = (condition) => !condition.includes(lacks)), lacks);
      await page.goto("./");
      await expect(heading(page)).toHaveText("This browser is too old for Parlour");
      await expect(alert(page)).toContainText("Safari 16, Chrome 108, Firefox 121 or later");
    });
  }

  test("alone, where the styles' newest selector is unknown", async ({ page }) => {
    await page.route("**/repo/", async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/html", body: html.replaceAll(":has(", ":unknown(").replace("Content-Security-Policy", "") });
    });
    await page.goto("./");
    await expect(heading(page)).toHaveText("This browser is too old for Parlour");
  });

  test("from a file", async ({ page }) => {
    await page.goto(new URL("index.html", DIST).href);
    await expect(alert(page)).toHaveText(/from a file/);
  });

  for (const file of ["*.wasm", "main-*.js"]) {
    test(`when ${file} fails to download`, async ({ page }) => {
      await page.route(`**/${file}`, (request) => request.fulfill({ status: 404 }));
      await page.goto("./");
      await expect(page.getByText("could not be downloaded").filter({ visible: true })).toHaveCount(1);
      await expect(page.getByLabel(FIRST)).toBeHidden();
    });
  }

  test("after a panic, and a reload resumes", async ({ page }) => {
    await reachGame(page);
    await page.evaluate(() => {
      document.createTextNode = document.createElement = Node.prototype.cloneNode = () => {
        throw new Error("provoked");
      };
    });
    await tap(page, "Rock");
    await expect(alert(page)).toHaveText(/Something went wrong/);
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").tap()]);
    await settled(page);
    await expect(heading(page)).toHaveText(/choose your weapon/);
  });

  test("when the browser has no random numbers", async ({ page }) => {
    await reachGame(page);
    await page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error("provoked");
      };
    });
    await tap(page, "Rock", "Rock");
    await expect(alert(page)).toHaveText(/no random numbers/);
  });

  test("the policy stops inline scripts", async ({ page }) => {
    await open(page);
    const ran = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return window.ran ?? false;
    });
    expect(ran).toBe(false);
  });
});
