import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { DIST } from "../../scripts/harness.js";
import {
  button,
  CORS,
  codeFolder,
  copied,
  editor,
  expect,
  expectWorking,
  hostPage,
  pressInShare,
  shared,
  test,
} from "./support.js";

const ELEMENT = `<grid-golf view="directions"></grid-golf>`;
const packed = (ending) =>
  resolve(
    "package",
    readdirSync("package").find((name) => name.endsWith(ending)),
  );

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
    const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    const site = await host({ headers, pages: { "/host.html": hostPage("<grid-golf></grid-golf>") } });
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

function install(folder) {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--loglevel=error", packed(".tgz")], { cwd: folder });
}

test("the tarball serves a plain page, with its types and notices", async ({ page, host, scratch }) => {
  install(scratch);
  expect(readdirSync(join(scratch, "node_modules/gridgolf"))).toEqual(
    expect.arrayContaining(["LICENSE", "NOTICES.md"]),
  );
  writeFileSync(join(scratch, "use.ts"), 'import { hangman } from "gridgolf"; hangman("a", "b").length;');
  execFileSync(resolve("node_modules/.bin/tsc"), ["--noEmit", "--strict", "use.ts"], { cwd: scratch });
  writeFileSync(join(scratch, "index.html"), hostPage(ELEMENT, "node_modules/gridgolf/gridgolf.js"));
  await page.goto((await host({ folder: scratch })).url);
  await expectWorking(page);
});

test("the tarball and a copied snippet work in an Eleventy site", async ({ page, open, host, scratch }) => {
  await open("directions");
  const block = "*a* {{b}}\n\n    <c>";
  await editor(page).fill(block);
  await pressInShare(page, "Embed");
  await page.getByLabel("Compact").uncheck();
  const snippet = (await copied(page, "Copy element")).replace(new URL(page.url()).origin, "/gridgolf");

  install(scratch);
  mkdirSync(join(scratch, "posts"));
  writeFileSync(join(scratch, "posts/index.md"), `# A post\n\n${snippet}\n`);
  writeFileSync(
    join(scratch, "eleventy.config.js"),
    'export default (config) => { config.addPassthroughCopy({ "node_modules/gridgolf": "gridgolf" }); };',
  );
  execFileSync(resolve("node_modules/.bin/eleventy"), ["--input=posts", "--quiet"], { cwd: scratch });
  await page.goto((await host({ folder: join(scratch, "_site") })).url);
  await expect(editor(page)).toHaveValue(block);
  await expectWorking(page);
});

test("the zip holds the site", () => {
  const files = unzipSync(readFileSync(packed(".zip")));
  for (const path of ["index.html", "gridgolf.js", `${codeFolder(DIST)}/app_bg.wasm`]) {
    expect(readFileSync(join(DIST, path)).equals(files[`gridgolf/${path}`])).toBe(true);
  }
});
