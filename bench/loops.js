// A long loop in each written interpreter, in the browser, beside its reference.

import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable } from "./report.js";

const ROUNDS = 5;

/** The ><> and Befunge-98 code that pushes a power of ten. @param {number} turns */
const push = (turns) => `1${"a*".repeat(Math.round(Math.log10(turns)))}`;

/**
 * A loop's name starts with its language. It does a little arithmetic in each of `turns` turns, unless the name says
 * otherwise. A slow reference gets fewer turns.
 * @type {Record<string, { turns: number, referenceTurns: number, program: (turns: number) => string }>}
 */
const LOOPS = {
  fish: {
    turns: 1e6,
    referenceTurns: 1e4,
    program: (turns) => `v\n>0${push(turns)}02.\n >:@7%+$1-:?!v02.\n             >~n;`,
  },
  befunge98: {
    turns: 1e6,
    referenceTurns: 1e6,
    program: (turns) => `v\n>0${push(turns).padEnd(14)}v\nv${" ".repeat(15)}<\n>\\3*7+b%\\1-:#v_$.@\n^            <`,
  },
  golfscript: { turns: 3e6, referenceTurns: 1e6, program: (turns) => `0 ${turns}{.3*7%+)}*` },
  "golfscript variables": {
    turns: 2e6,
    referenceTurns: 1e6,
    program: (turns) => `1:a;2:b;${turns}{a b+1000%b:a;:b;}*a`,
  },
  "golfscript arrays": {
    turns: 1e6,
    referenceTurns: 5e5,
    program: (turns) => `0 ${Math.ceil(turns / 100)}{100,{.*}%{3%},{+}*+}*`,
  },
  "golfscript strings": { turns: 1e6, referenceTurns: 5e5, program: (turns) => `''${turns}{'ab'+-8>}*` },
  brainfuck: {
    turns: 100 * 255 * 255,
    referenceTurns: 100 * 255 * 255,
    program: (turns) => `${"+".repeat(turns / 255 / 255)}[>-[>-[>+++<-]<-]<-]>>>.`,
  },
};

/**
 * @param {string} command It gets the program's file as its last argument.
 * @param {string} program
 * @returns {{ output: string, ms: number }}
 */
function runReference(command, program) {
  const folder = mkdtempSync(join(tmpdir(), "gridgolf-"));
  writeFileSync(join(folder, "program"), program);
  const start = performance.now();
  const output = execSync(`${command} "${join(folder, "program")}"`, { encoding: "utf8", input: "", stdio: "pipe" });
  const ms = performance.now() - start;
  rmSync(folder, { recursive: true });
  return { output, ms };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function loops(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}#hangman`);
  /** @type {(language: string, program: string) => Promise<{ output: string, ms: number }>} */
  const runOurs = (language, program) =>
    page.evaluate(
      async ([module, language, program]) => {
        const { run } = await import(module);
        const start = performance.now();
        const { output, error } = await run({ language, program, steps: 1e10 });
        if (error) throw new Error(`${language}: ${error}`);
        return { output, ms: performance.now() - start };
      },
      [`${url}gridgolf.js`, language, program],
    );

  const rows = [];
  for (const [loop, { turns, referenceTurns, program }] of Object.entries(LOOPS)) {
    const [language] = loop.split(" ");
    const command = process.env[language.toUpperCase()];
    const expected = (await runOurs(language, program(referenceTurns))).output;
    const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      ours.push((await runOurs(language, program(turns))).ms / turns);
      // Brainfuck's reference is a compiler, whose start-up is all of its time.
      if (!command || language === "brainfuck") continue;
      const { output, ms } = runReference(command, program(referenceTurns));
      if (output !== expected) throw new Error(`${language} gave ${expected}, and its reference ${output}`);
      theirs.push((ms - runReference(command, program(1)).ms) / referenceTurns);
    }
    /** @param {number[]} samples */
    const nanoseconds = (samples) => (samples.length > 0 ? (median(samples) * 1e6).toFixed(0) : "");
    const ratio = theirs.length > 0 ? `${(median(theirs) / median(ours)).toFixed(1)}×` : "";
    rows.push({ loop, "ns a turn": nanoseconds(ours), reference: nanoseconds(theirs), "our speed": ratio });
  }
  await page.close();
  printTable("A long loop", rows);
}
