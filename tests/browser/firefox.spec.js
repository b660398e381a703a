import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/harness.js";
import { expect, hostPage, test } from "./support.js";

test("the three views and an embed work in Firefox, driven over WebDriver BiDi", async ({ host }) => {
  const element = `<grid-golf view="directions" block="12"></grid-golf>`;
  const site = await host({ pages: { "/host.html": hostPage(element) } });
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const firefox = await puppeteer.launch({ browser: "firefox", protocol: "webDriverBiDi", executablePath });
  try {
    const page = await firefox.newPage();
    const find = async (selector) => {
      await expect.poll(() => page.$(selector).then(Boolean)).toBe(true);
      return page.$(selector);
    };
    const text = async (selector) => (await find(selector)).evaluate((it) => it.textContent);
    const retype = async (selector, keys) => {
      const field = await find(selector);
      await field.evaluate((it) => it.select());
      await field.type(keys);
    };

    await page.goto(`${site.url}#directions`);
    await expect.poll(() => text("[data-verdict]")).toContain("Valid");
    await retype("#block", "ab\ncd");
    await expect.poll(() => text('[data-program="TTB-LTR"]')).toBe("acbd");
    await page.click("#tab-tetrominoes");
    await expect.poll(() => text('[data-program="T (v1)"]')).toBe("ababab\ncdcdcd\n  ab\n  cd");
    await page.click("#tab-hangman");
    await page.keyboard.type("q");
    await expect.poll(() => text("[data-board]")).toContain("Q");

    await page.goto(`${site.origin}/host.html`);
    await retype("grid-golf >>> #block", "34");
    await expect.poll(() => text('grid-golf >>> [data-program="RTL-TTB"]')).toBe("43");
  } finally {
    await firefox.close();
  }
});
