import { button, call, editor, expect, language, tab, test, verdict } from "./support.js";

const panel = (page) => page.locator(".search");
const finds = (page) => page.getByRole("group", { name: "Found blocks" }).getByRole("button");

test("marked cells are filled, and a find loads with undo", async ({ page, open }) => {
  await open("directions");
  await tab(page, "Search").click();
  await expect(button(page, "Start")).toBeDisabled();
  await editor(page).evaluate((field) => field.setSelectionRange(2, 7));
  await button(page, "Insert □").click();
  await expect(editor(page)).toHaveValue("13□□\n□□28");
  await expect(panel(page)).toContainText("4 free cells: 104,976 candidates");
  await button(page, "Start").click();
  await expect(panel(page)).toContainText(/100\.0% · .* a second · took.*1 valid block/);
  await finds(page).click();
  await expect(editor(page)).toHaveValue("1373\n7&28");
  await expect(verdict(page)).toContainText("Valid");
  await page.keyboard.press("Control+z");
  await expect(editor(page)).toHaveValue("13□□\n□□28");
});

test("an empty search says what it ruled out, and shows its nearest miss", async ({ page, open }) => {
  await open("directions");
  await tab(page, "Search").click();
  await page.getByLabel("Width").selectOption("3");
  await button(page, "Use a blank").click();
  await page.getByLabel("Alphabet").fill("1234&");
  await button(page, "Start").click();
  await expect(panel(page)).toContainText(/Ruled out: all 15,625 ways .* 3 × 2 .*“1234&”.* 70,000 steps/);
  const score = (await panel(page).textContent()).match(/Nearest miss: (\d of 8)/)[1];
  await page.getByRole("group", { name: "Nearest miss" }).getByRole("button").click();
  await expect(verdict(page)).toContainText(score);
});

test("a vast search warns first, leaves the page usable, and stops with its workers", async ({ page, open }) => {
  await open("directions");
  await language(page).selectOption("golfscript");
  await editor(page).fill("□□□□□□\n□□□□□□\n□□□□□□");
  await expect(verdict(page)).toContainText("of 8");
  // One has judged the block, and one has looked for unused cells.
  const idle = 2;
  await expect.poll(() => page.workers().length).toBe(idle);
  await tab(page, "Search").click();
  await expect(panel(page)).toContainText("too large to finish");
  await button(page, "Start").click();
  await expect(panel(page)).toContainText("years left");
  expect(page.workers().length - idle).toBe(await page.evaluate(() => navigator.hardwareConcurrency));
  await editor(page).fill("5");
  await expect(verdict(page)).toContainText("all eight programs print 5");
  await button(page, "Stop").click();
  await expect(panel(page)).toContainText("the rest not ruled out");
  await expect.poll(() => page.workers().length).toBe(idle);
});

const searched = (page, job, most = Number.POSITIVE_INFINITY) =>
  page.evaluate(
    async ([job, most]) => {
      const { search } = await import("./gridgolf.js");
      const stop = new AbortController();
      const blocks = [];
      for await (const block of search({ ...job, signal: stop.signal })) if (blocks.push(block) >= most) stop.abort();
      return blocks.sort();
    },
    [job, most],
  );

test("search yields every mirror image, ends on an abort, and refuses bad input", async ({ page, open }) => {
  await open("hangman");
  const job = { challenge: "directions", language: "javascript", template: "□□□□\n□□□□", alphabet: "12378&" };
  expect(await searched(page, job)).toEqual(["1373\n7&28", "3731\n82&7", "7&28\n1373", "82&7\n3731"]);
  expect(await searched(page, job, 1)).toHaveLength(1);
  await expect.poll(() => page.workers().length).toBe(0);
  expect((await call(page, "search", { ...job, alphabet: "" })).thrown).toBe("The alphabet is empty.");
});

test("a search goes on past programs that overflow the worker's stack", async ({ page, open }) => {
  await page.addInitScript(() => {
    globalThis.overflows = 0;
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
          if (data.kind === "overflowed") globalThis.overflows++;
        });
      }
    };
  });
  await open("hangman");
  // Rows yield their corner, and columns four more. Any digit but 0 sends the parser too deep for the browser.
  const top = "1|eval('('.repeat(□e5))//2";
  const row = (left, right) => left.padEnd(top.length - right.length) + right;
  const template = [top, ...[..."+4//4+"].map((cell) => row(cell, cell)), row("3//", "//4")].join("\n");
  const job = { challenge: "directions", language: "javascript", template, alphabet: "12034" };
  expect(await searched(page, job)).toEqual([template.replace("□", "0")]);
  expect(await page.evaluate(() => globalThis.overflows)).toBe(4);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("every example is valid, in the menu, and found again from a template", async ({ page, open }) => {
  await open("directions");
  const examples = await call(page, "examples");
  expect(new Set(examples.filter((it) => it.challenge === "directions").map((it) => it.language)).size).toBe(5);
  for (const [index, example] of examples.entries()) {
    expect((await call(page, "judge", example)).valid, example.block).toBe(true);
    const template = `□${example.block.slice(1)}`;
    expect(await searched(page, { ...example, template, alphabet: `z${example.block[0]}` })).toContain(example.block);
    await page.getByLabel("Examples").selectOption(`${index}`);
    await expect(editor(page)).toHaveValue(example.block);
    await expect(verdict(page)).toContainText("Valid");
    await expect(page.getByText(example.about)).toBeVisible();
  }
});

test("a read-only embed offers no search and no examples", async ({ page, embed }) => {
  await embed(`<grid-golf view="directions" language="javascript" block="1373&#10;7&amp;28" readonly></grid-golf>`);
  await expect(verdict(page)).toContainText("Valid");
  await expect(language(page)).toBeDisabled();
  await expect(panel(page).or(page.getByLabel("Examples"))).toHaveCount(0);
});
