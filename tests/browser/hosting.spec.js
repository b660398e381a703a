import { button, CORS, expect, expectWorking, hostPage, pressInShare, STRICT_POLICY, shared, test } from "./support.js";

const ELEMENT = `<grid-golf view="directions"></grid-golf>`;

test("served under a sub-path, with wasm as octet-stream, and asking no other site", async ({ page, host }) => {
  const site = await host({ base: "/a/b/", mediaTypes: { ".wasm": "application/octet-stream" } });
  const addresses = [];
  page.context().on("request", (request) => addresses.push(request.url()));
  await page.goto(site.url);
  await expectWorking(page);
  expect(addresses.filter((address) => !address.startsWith(site.url))).toEqual([]);
});

test("the module loads from a second origin, and its links point there @firefox", async ({ page, host }) => {
  const app = await host({ base: "/a/b/", headers: CORS });
  await page.goto((await host({ pages: { "/index.html": hostPage(ELEMENT, `${app.url}gridgolf.js`) } })).url);
  await expectWorking(page);
  expect(await shared(page, "Copy link")).toContain(`${app.url}index.html#directions/1/`);
});

for (const path of ["", "embed.html", "host.html"]) {
  test(`/${path} works under a strict Content Security Policy @firefox`, async ({ page, host }) => {
    const site = await host({ headers: STRICT_POLICY, pages: { "/host.html": hostPage("<grid-golf></grid-golf>") } });
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
    });
    await page.goto(site.url + path);
    await expectWorking(page);
    await pressInShare(page, "Download programs");
    await Promise.all([page.waitForEvent("download"), button(page, "Save zip").click()]);
    if (path !== "embed.html") {
      await page.getByRole("tab", { name: "Tetrominoes" }).click();
      expect((await page.locator(".tint").first().boundingBox()).width).toBeGreaterThan(10);
    }
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });
}
