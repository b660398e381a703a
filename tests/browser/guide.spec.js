// The guide's shell commands, as they stand there.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "./support.js";

const guide = readFileSync(new URL("../../docs/guide.md", import.meta.url), "utf8");
const command = (zip) => guide.match(new RegExp(`\`\`\`sh\\n(unzip -q ${zip}[^\`]*)\`\`\``))[1];
const golfed = (output) => `main(){printf("${output}");}`;

function check(folder, zip, files) {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  writeFileSync(join(folder, zip), zipSync(Object.fromEntries(entries)));
  return execFileSync("sh", ["-c", command(zip)], { cwd: folder, encoding: "utf8" });
}

test("the tetromino command takes golfed C, and names what fails", ({ scratch }) => {
  const files = { "a.c": golfed("I"), "b.c": golfed("J\\n"), "c.c": golfed("L\\n\\n"), "d.c": "(" };
  const list = "a.c\tI\nb.c\tJ\nc.c\tL\nd.c\tO\n";
  expect(check(scratch, "tetrominoes.zip", { ...files, "expected.tsv": list })).toBe("c.c fails\nd.c fails\n");
});

for (const [outputs, isValid] of [
  [["8", " 7", "6\\n", "5", "4", "3", "2", "1"], true],
  [["12", "", "3", "4", "5", "6", "7", "8"], false],
  [["1\\n2", "", "3", "4", "5", "6", "7", "8"], false],
]) {
  test(`the directions command says ${isValid} of ${outputs}`, ({ scratch }) => {
    const files = Object.fromEntries(outputs.map((output, index) => [`${index}.c`, golfed(output)]));
    expect(check(scratch, "directions.zip", files) === "1 2 3 4 5 6 7 8\n").toBe(isValid);
  });
}
