// Packs dist/ into package/: an npm tarball, and a zip of the site.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const STAGE = "target/npm";
const cargo = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" }));
const { name, version, description, license } = cargo.packages.find(
  (/** @type {{ name: string }} */ it) => it.name === "gridgolf",
);

for (const folder of ["package", STAGE]) rmSync(folder, { recursive: true, force: true });
mkdirSync("package");

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" });
const site = paths
  .filter((path) => statSync(join("dist", path)).isFile())
  .map((path) => [`gridgolf/${path}`, readFileSync(join("dist", path))]);
writeFileSync(`package/${name}-site-${version}.zip`, zipSync(Object.fromEntries(site)));

// The whole site goes in, since an embed's links open the index.html beside the module.
cpSync("dist", STAGE, { recursive: true });
cpSync("static/types.d.ts", `${STAGE}/gridgolf.d.ts`);
cpSync("docs/embedding.md", `${STAGE}/README.md`);
const manifest = { name, version, description, license, type: "module", main: "gridgolf.js", types: "gridgolf.d.ts" };
writeFileSync(`${STAGE}/package.json`, JSON.stringify(manifest, null, 2));
execFileSync("npm", ["pack", `./${STAGE}`, "--pack-destination", "package", "--loglevel", "error"], {
  stdio: "inherit",
});
