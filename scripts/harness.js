// What the browser tests and the benchmarks share: a browser to drive, and a site for it to visit.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { delimiter, extname, join, normalize } from "node:path";

export const DIST = join(import.meta.dirname, "../dist");

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} setting An environment variable that may hold the path.
 * @param {string[]} names
 * @returns {string}
 */
export function findBrowser(setting, names) {
  const onPath = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[setting] || onPath.find((path) => existsSync(path));
  if (!path) throw new Error(`Install ${names[0]}, or set ${setting} to the browser's path.`);
  return path;
}

export const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

/** By default, the one that scripts/need-firefox installs. */
export const findFirefox = () =>
  process.env.FIREFOX || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gridgolf/firefox/bin/firefox");

/** @typedef {(file: { path: string, body: Buffer, response: import("node:http").ServerResponse }) => void} Send */

/** @type {Send} */
const sendWhole = ({ body, response }) => response.end(body);

/**
 * @typedef {object} Hosting Read at each request, so a test can change it while the site is up.
 * @property {string} [folder]
 * @property {string} [base] The path that the folder is served under, with both slashes.
 * @property {Record<string, string>} [pages] More files, by path.
 * @property {Record<string, string>} [headers]
 * @property {Record<string, string>} [mediaTypes]
 * @property {Send} [send] Stands in for sending a file's body whole and at once.
 */

/**
 * Serves a folder on a free loopback port.
 * @param {Hosting} hosting
 * @returns {Promise<{ origin: string, url: string, requests: string[], close: () => void }>}
 */
export async function serve(hosting = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const { folder = DIST, base = "/", pages = {}, headers, mediaTypes, send = sendWhole } = hosting;
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const file = join(folder, normalize(path.slice(base.length - 1)));
    const body = pages[path] ?? (path.startsWith(base) ? await readFile(file).catch(() => undefined) : undefined);
    const type = { ...MEDIA_TYPES, ...mediaTypes }[extname(path)] ?? "text/plain";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers });
    send({ path, body: Buffer.from(body ?? ""), response });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: origin + (hosting.base ?? "/"), requests, close };
}
