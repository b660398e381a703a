// Trunk's last step: names the build's code folder after its hash, and tells the service worker what to store.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.env.TRUNK_STAGING_DIR ?? "";
const SERVICE_WORKER = "service-worker.js";

/** @returns {string[]} */
function files() {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

/**
 * @param {string} path
 * @param {string} from
 * @param {string} to
 */
function rewrite(path, from, to) {
  const text = readFileSync(join(site, path), "utf8");
  if (!text.includes(from)) throw new Error(`${path} does not hold ${from}`);
  writeFileSync(join(site, path), text.replaceAll(from, to));
}

// The type check reads these from target/.
for (const path of files().filter((path) => path.endsWith(".d.ts"))) rmSync(join(site, path));

const hash = createHash("sha256");
for (const path of files()) hash.update(path).update(readFileSync(join(site, path)));
const id = hash.digest("hex").slice(0, 12);

renameSync(join(site, "lib"), join(site, `lib-${id}`));
for (const path of ["index.html", "embed.html", "gridgolf.js"]) rewrite(path, '"./lib/', `"./lib-${id}/`);

const integrities = Object.fromEntries(
  files()
    .filter((path) => /\.(html|js|wasm|css|svg|png|webmanifest)$/.test(path) && path !== SERVICE_WORKER)
    .map((path) => [
      path,
      `sha256-${createHash("sha256")
        .update(readFileSync(join(site, path)))
        .digest("base64")}`,
    ]),
);
rewrite(SERVICE_WORKER, '{ id: "", integrities: {} }', JSON.stringify({ id, integrities }, null, 2));
