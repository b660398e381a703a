// What `make package` writes, used from outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { build, createServer } from "vite";
import { DIST } from "../../scripts/harness.js";
import {
  button,
  codeFolder,
  copied,
  editor,
  expect,
  expectWorking,
  hostPage,
  language,
  pressInShare,
  STRICT_POLICY,
  shared,
  test,
  verdict,
} from "./support.js";

const ELEMENT = `<grid-golf view="directions"></grid-golf>`;
const packed = (pattern) => resolve(globSync(`package/${pattern}`)[0]);
const [APP, RUNTIMES] = ["gridgolf-[0-9]*.tgz", "gridgolf-runtimes-*.tgz"];

function install(folder, packages = [APP]) {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--loglevel=error", ...packages.map(packed)], { cwd: folder });
}

test("Node.js imports the tarball, lays programs out, and says what needs a browser", ({ scratch }) => {
  install(scratch);
  const script = `import { directions, hangman, judge, tetrominoes } from "gridgolf";
    const refusal = await judge({ challenge: "directions", language: "fish", block: "1" }).catch((error) => error.message);
    console.log(JSON.stringify([directions("AB\\nCD")[2], tetrominoes("x")[1].program, hangman("ox", "o").slice(-3), refusal]));`;
  const printed = execFileSync("node", ["--input-type=module", "--eval", script], { cwd: scratch });
  expect(JSON.parse(printed)).toEqual([
    { name: "TTB-LTR", program: "ACBD" },
    "xxxx",
    "O _",
    expect.stringContaining("needs a browser"),
  ]);
});

const VITE = {
  build: async (root, host) => {
    await build({ root, logLevel: "error" });
    return host({ folder: join(root, "dist"), headers: STRICT_POLICY });
  },
  "dev server": async (root) => {
    const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
    await server.listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  },
};

for (const [name, start] of Object.entries(VITE)) {
  test(`a default Vite ${name} judges, also in Ruby once the site is served`, async ({ page, host, scratch }) => {
    install(scratch, [APP, RUNTIMES]);
    cpSync(join(scratch, "node_modules/gridgolf"), join(scratch, "public/golf"), { recursive: true });
    cpSync(join(scratch, "node_modules/gridgolf-runtimes"), join(scratch, "public/golf/runtimes"), { recursive: true });
    writeFileSync(join(scratch, "main.js"), 'import { challenges } from "gridgolf"; window.listed = challenges();');
    const head = '<meta name="gridgolf-site" content="/golf">';
    writeFileSync(join(scratch, "index.html"), hostPage(head + ELEMENT, "/main.js"));
    const site = await start(scratch, host);
    try {
      await page.goto(site.url);
      await expectWorking(page);
      expect(await page.evaluate(() => window.listed)).toHaveLength(33);
      await language(page).selectOption("ruby");
      await expect(verdict(page)).toContainText("Valid", { timeout: 60_000 });
      expect(await shared(page, "Copy link")).toContain(`${site.url}golf/index.html#`);
      await pressInShare(page, "Download programs");
      await Promise.all([page.waitForEvent("download"), button(page, "Save zip").click()]);
    } finally {
      await site.close();
    }
  });
}

test("the tarball serves a plain page, with its types and notices", async ({ page, host, scratch }) => {
  install(scratch);
  expect(readdirSync(join(scratch, "node_modules/gridgolf"))).toEqual(
    expect.arrayContaining(["LICENSE", "NOTICES.md"]),
  );
  expect(readdirSync(join(scratch, "node_modules/gridgolf"))).not.toContain("runtimes");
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
  const files = unzipSync(readFileSync(packed("*.zip")));
  for (const path of ["index.html", "gridgolf.js", `${codeFolder(DIST)}/app_bg.wasm`]) {
    expect(readFileSync(join(DIST, path)).equals(files[`gridgolf/${path}`])).toBe(true);
  }
});
