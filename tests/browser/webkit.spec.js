// Safari's engine, as WebKitGTK. Playwright drives only a WebKit of its own, so this speaks plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findBrowser } from "../../scripts/harness.js";
import { test as base, CORS, expect, hostPage } from "./support.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  display: async ({}, use) => {
    const server = spawn(findBrowser("XVFB", ["Xvfb"]), ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(server.stdout, "data");
    await use(`:${Number(number)}`);
    server.kill();
  },
  webkit: async ({ display }, use) => {
    const port = await freePort();
    const env = { ...process.env, DISPLAY: display };
    const path = findBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"]);
    const driver = spawn(path, [`--port=${port}`], { env, stdio: "ignore" });
    const send = async (method, command, body) => {
      const response = await fetch(`http://127.0.0.1:${port}/${command}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    try {
      await expect(() => send("GET", "status")).toPass();
      const session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
      await use({
        goto: (url) => send("POST", `${session}/url`, { url }),
        enterFrame: () => send("POST", `${session}/frame`, { id: 0 }),
        evaluate: (script) => send("POST", `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      });
      await send("DELETE", session);
    } finally {
      driver.kill();
    }
  },
});

const expectValid = (webkit) =>
  expect
    .poll(() =>
      webkit.evaluate(() => {
        const root = document.querySelector("grid-golf")?.shadowRoot ?? document;
        return root.querySelector("[data-verdict]")?.textContent;
      }),
    )
    .toContain("Valid");

const ELEMENT = `<grid-golf view="directions" language="javascript" block="1373&#10;7&amp;28"></grid-golf>`;

test("WebKit judges in the app, and its markers cannot be selected", async ({ webkit, site }) => {
  await webkit.goto(`${site.url}#directions`);
  await expectValid(webkit);
  const selectable = await webkit.evaluate(() => {
    const app = document.querySelector(".app");
    app.insertAdjacentHTML("beforeend", `<div class="marked"><span class="dots"></span></div>`);
    return getComputedStyle(app.lastChild.firstChild).webkitUserSelect;
  });
  expect(selectable).toBe("none");
});

test("WebKit judges in a sandboxed frame", async ({ webkit, host }) => {
  const pages = {
    "/host.html": `<iframe sandbox="allow-scripts" src="in.html"></iframe>`,
    "/in.html": hostPage(ELEMENT),
  };
  await webkit.goto(`${(await host({ pages, headers: CORS })).url}host.html`);
  await webkit.enterFrame();
  await expectValid(webkit);
});

test("in WebKit the module is ready for each of its importers", async ({ webkit, host }) => {
  const importers = `<script>results = []; onerror = (message) => results.push(message);</script>
    <script type="module">import { directions } from "/gridgolf.js"; results.push(directions("ab")[0].program);</script>
    <script type="module">results.push((await import("/gridgolf.js")).directions("cd")[0].program);</script>`;
  await webkit.goto(`${(await host({ pages: { "/host.html": hostPage(importers) } })).url}host.html`);
  await expect.poll(() => webkit.evaluate(() => window.results.sort())).toEqual(["ab", "cd"]);
});
