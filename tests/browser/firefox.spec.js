import { board, editor, expect, expectText, program, test, verdict } from "./support.js";

test("the three views work @firefox", async ({ page, open }) => {
  await open("directions");
  await expect(verdict(page)).toContainText("Valid");
  await editor(page).selectText();
  await page.keyboard.type("ab\ncd");
  await expectText(program(page, "TTB-LTR"), "acbd");
  await page.getByRole("tab", { name: "Tetrominoes" }).click();
  await editor(page).fill("ab\ncd");
  await expectText(program(page, "T (v1)"), "ababab\ncdcdcd\n  ab\n  cd");
  await page.getByRole("tab", { name: "Hangman" }).click();
  await page.keyboard.type("q");
  await expect(board(page)).toContainText("Q");
});

test("an embed takes typing @firefox", async ({ page, embed }) => {
  await embed(`<grid-golf view="directions" block="12"></grid-golf>`);
  await editor(page).selectText();
  await page.keyboard.type("34");
  await expectText(program(page, "RTL-TTB"), "43");
});
