import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { DIST } from "../../scripts/harness.js";
import {
  test as base,
  button,
  copied,
  editor,
  expect,
  expectText,
  hostPage,
  language,
  program,
  verdict,
} from "./support.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "gridgolf-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const ELEMENT = `<grid-golf view="directions"></grid-golf>`;
const packed = (ending) =>
  resolve(
    "package",
    readdirSync("package").find((name) => name.endsWith(ending)),
  );
const codeFolder = (site) => readdirSync(site).find((name) => name.startsWith("lib-"));

async function expectWorking(page) {
  await editor(page).fill("12\n34");
  await expectText(program(page, "TTB-LTR"), "1324");
  await language(page).selectOption("javascript");
  await editor(page).fill("1373\n7&28");
  await expect(verdict(page)).toContainText("Valid");
}

test("served under a sub-path, with wasm as octet-stream, and asking no other site", async ({ page, host }) => {
  const site = await host({ base: "/a/b/", mediaTypes: { ".wasm": "application/octet-stream" } });
  const addresses = [];
  page.context().on("request", (request) => addresses.push(request.url()));
  await page.goto(site.url);
  await expectWorking(page);
  expect(addresses.filter((address) => !address.startsWith(site.url))).toEqual([]);
});

test("the module loads from a second origin, and its links point there", async ({ page, host }) => {
  const app = await host({ base: "/a/b/", headers: { "access-control-allow-origin": "*" } });
  await page.goto((await host({ pages: { "/index.html": hostPage(ELEMENT, `${app.url}gridgolf.js`) } })).url);
  await expectWorking(page);
  expect(await copied(page, "Copy link")).toContain(`${app.url}index.html#directions/1/`);
});

for (const path of ["", "embed.html", "host.html"]) {
  test(`/${path} works under a strict Content Security Policy`, async ({ page, host }) => {
    const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    const site = await host({ headers, pages: { "/host.html": hostPage("<grid-golf></grid-golf>") } });
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
    });
    await page.goto(site.url + path);
    await expectWorking(page);
    await button(page, "Download programs").click();
    await Promise.all([page.waitForEvent("download"), button(page, "Save zip").click()]);
    if (path !== "embed.html") {
      await page.getByRole("tab", { name: "Tetrominoes" }).click();
      expect((await page.locator(".tint").first().boundingBox()).width).toBeGreaterThan(10);
    }
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });
}

test("after one visit the app works offline, and can be installed", async ({ page, host, context }) => {
  const site = await host({ base: "/a/b/" });
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // A test's browser context is always incognito.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  await page.reload();
  await expectWorking(page);
});

test("a new deployment replaces the old one whole, and a broken one does not", async ({ page, host, scratch }) => {
  const deploy = (name) => {
    const folder = join(scratch, name);
    cpSync(DIST, folder, { recursive: true });
    const stamped = codeFolder(folder);
    renameSync(join(folder, stamped), join(folder, "lib"));
    for (const file of ["index.html", "embed.html", "gridgolf.js", "service-worker.js"]) {
      const source = file === "service-worker.js" ? `static/${file}` : join(folder, file);
      writeFileSync(join(folder, file), readFileSync(source, "utf8").replaceAll(stamped, "lib"));
    }
    writeFileSync(join(folder, "lib/page.js"), `document.title = "${name}";`, { flag: "a" });
    execFileSync("node", ["scripts/stamp.js"], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
    return folder;
  };
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!/activated|redundant/.test(worker.state)) await new Promise((done) => setTimeout(done, 20));
    });
  const hosting = { folder: deploy("old") };
  const site = await host(hosting);
  await page.goto(site.url);
  await update();

  hosting.folder = deploy("new");
  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/lib-\w+/) ?? [])));
  await page.reload();
  await expect(page).toHaveTitle("new");
  expect([...new Set(loaded)]).toEqual([codeFolder(hosting.folder)]);
  await update();

  hosting.folder = deploy("broken");
  writeFileSync(join(hosting.folder, codeFolder(hosting.folder), "app_bg.wasm"), "half uploaded");
  await update();
  site.close();
  await page.reload();
  await expect(page).toHaveTitle("new");
  await expectWorking(page);
});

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
  await button(page, "Embed").click();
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
