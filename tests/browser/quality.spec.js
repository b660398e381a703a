import AxeBuilder from "@axe-core/playwright";
import { pageBytes } from "../../bench/size.js";
import { button, editor, expect, test, verdict } from "./support.js";

const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 1280]) {
    test(`axe finds nothing and nothing overflows: ${colorScheme}, ${width} pixels`, async ({ page, open }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const check = async () => {
        expect(await violations(page)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      };
      await open("directions");
      await expect(verdict(page)).toContainText("Valid");
      await check();
      await editor(page).fill("13□□\n7&28");
      for (const name of ["Search for blocks", "Start"]) await button(page, name).click();
      await page.getByRole("group", { name: "Found blocks" }).waitFor();
      await page.locator("[data-outcome] button").first().click();
      await check();
      await editor(page).fill("a long row with\ta tab, wider than a phone");
      for (const name of ["Plain text", "Embed", "Recent"]) await button(page, name).click();
      await check();
      await page.getByRole("tab", { name: "Tetrominoes" }).click();
      await button(page, "Download programs").click();
      await check();
      await button(page, "Copy as answer").click();
      await check();
      await page.getByRole("tab", { name: "Hangman" }).click();
      await page.keyboard.type("eaiq");
      await check();
      await button(page, "Draw a position").click();
      await page.getByLabel("Word and guesses").fill(`${"long ".repeat(20)}\nlx`);
      await check();
      await page.getByRole("tab", { name: "More challenges" }).click();
      await page.getByRole("link", { name: "Unroll" }).waitFor();
      await check();
      await page.getByRole("link", { name: "Transpose" }).click();
      for (const name of ["Make your own", "Inputs, header and footer"]) await button(page, name).click();
      await check();
    });
  }
}

test("axe finds nothing in the example page's embeds", async ({ page, site }) => {
  await page.goto(`${site.url}example.html`);
  await expect(page.locator(".app")).toHaveCount(3);
  expect(await violations(page)).toEqual([]);
});

test("the keyboard alone reaches a view, and each key meets what the last one drew", async ({ page, open }) => {
  await open();
  await expect(verdict(page)).toContainText("Valid");
  // The slowest machine: every render seems to take long, and keys always get in ahead of timers.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 100);
    window.setTimeout = () => 0;
  });
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("tab", { name: "Tetrominoes", selected: true })).toBeFocused();
  for (const key of ["ArrowRight", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Word and guesses")).toBeVisible();
});

test("the page needs at most 350 KB gzipped", async ({ browser, site }) => {
  const bytes = await pageBytes(browser, site.url);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(350_000);
});
