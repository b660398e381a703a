import { button, editor, expect, expectText, openFile, paste, program, test } from "./support.js";

test.beforeEach(({ open }) => open("directions"));

for (const [typed, facts, name, expected] of [
  ["ABCDEFGHIJ\nabcdefghi", /10 × 2.*Row 2 padded/, "LTR-TTB", "ABCDEFGHIJabcdefghi "],
  ["a<b\nc>d", /3 × 2/, "LTR-TTB", "a<bc>d"],
  ["&lt\n;xy", /3 × 2/, "LTR-TTB", "&lt;xy"],
  ["A😀\nBC", /2 × 2/, "TTB-LTR", "AB😀C"],
  ["AB\nCD\n", /2 × 2 area 4 5 bytes$/, "LTR-BTT", "CDAB"],
  ["a\u00A0\nbc", /column 2 is a no-break space/, "LTR-TTB", "a\u00A0bc"],
  ["a\u2028\nbc", /column 2 is a line separator.*not a valid answer/, "LTR-TTB", "a\u2028bc"],
]) {
  test(`reads ${JSON.stringify(typed)} as typed`, async ({ page }) => {
    await editor(page).fill(typed);
    await expect(page.locator("#facts")).toHaveText(facts);
    await expectText(program(page, name), expected);
    await expect(editor(page)).toHaveValue(typed);
  });
}

test("an empty block invites typing, and one over the limit stays in the editor", async ({ page }) => {
  await editor(page).fill("");
  await expect(page.getByText("Type a block, and")).toBeVisible();
  const huge = "x".repeat(501) + "\n".repeat(500);
  await paste(page, huge);
  await expect(page.getByRole("alert")).toContainText("501 × 500, which is over the limit of 250,000 cells");
  await expect(editor(page)).toHaveValue(huge);
  await expect(page.locator("[data-program]")).toHaveCount(0);
});

test("a phone is told to leave the text alone, and no font may join it", async ({ page }) => {
  for (const name of ["autocapitalize", "autocorrect", "autocomplete"]) {
    await expect(editor(page)).toHaveAttribute(name, "off");
  }
  await expect(editor(page)).toHaveAttribute("spellcheck", "false");
  await editor(page).fill("->\n!=");
  for (const code of [editor(page), program(page, "LTR-TTB")]) {
    await expect(code).toHaveCSS("font-variant-ligatures", "none");
  }
});

test("right-to-left letters stand in stored order in the editor", async ({ page }) => {
  await editor(page).fill("אב(1\nabcd");
  const carets = await editor(page).evaluate((field) => {
    const { left, top } = field.getBoundingClientRect();
    return Array.from({ length: 70 }, (_, x) => document.caretPositionFromPoint(left + 4 + x, top + 20).offset);
  });
  expect([...new Set(carets)]).toEqual([0, 1, 2, 3, 4]);
});

test("fast typing and composing keep the caret", async ({ page, context }) => {
  await editor(page).fill("AB");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("xyz");
  const input = await context.newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await expectText(program(page, "LTR-TTB"), "Axyz´B");
  await input.send("Input.insertText", { text: "é" });
  await expect(editor(page)).toHaveValue("AxyzéB");
  await expect(editor(page)).toHaveJSProperty("selectionStart", 5);
});

test("an opened file loses its BOM and CRLF, and can be undone and redone", async ({ page }) => {
  await editor(page).fill("");
  await page.keyboard.type("mine");
  await button(page, "Tools").click();
  await button(page, "Open file").focus();
  await openFile(page, Buffer.from("\uFEFFAB\r\nCD\r\n"));
  await expectText(program(page, "LTR-TTB"), "ABCD");
  await page.keyboard.type("!");
  await page.keyboard.press("Control+z");
  await expect(editor(page)).toHaveValue("AB\nCD\n");
  await page.keyboard.press("Control+z");
  await expect(editor(page)).toHaveValue("mine");
  await page.keyboard.press("Control+Shift+z");
  await expect(editor(page)).toHaveValue("AB\nCD\n");
});

test("a file that cannot be opened changes nothing", async ({ page }) => {
  await editor(page).fill("mine");
  await openFile(page, Buffer.from("caf\xE9", "latin1"));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await openFile(page, Buffer.alloc(2 ** 21 + 1, "x"));
  await expect(page.getByRole("alert")).toContainText("2 MB");
  await expect(editor(page)).toHaveValue("mine");
});

test("a file can be dropped anywhere on the page, in any view @firefox", async ({ page }) => {
  const drop = (target, text) =>
    target.evaluate((element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "block.txt"));
      const isTaken = (type) =>
        !element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      return ["dragover", "drop"].map(isTaken);
    }, text);
  expect(await drop(editor(page), "inside")).toEqual([true, true]);
  await expect(editor(page)).toHaveValue("inside");
  await page.getByRole("tab", { name: "Hangman" }).click();
  expect(await drop(page.locator("html"), "outside")).toEqual([true, true]);
  await expect(editor(page)).toHaveValue("outside");
});

test("a typed block shows in both views and survives an immediate reload @firefox", async ({ page }) => {
  await editor(page).fill(" a\n");
  await page.getByRole("tab", { name: "Tetrominoes" }).click();
  await page.getByLabel("Final newline").check();
  await page.reload();
  await expect(editor(page)).toHaveValue(" a\n");
  await expectText(program(page, "I (v2)"), " a a a a\n");
});
