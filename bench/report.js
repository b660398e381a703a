// How the benchmarks sum up and print.

/** @param {number[]} samples */
export const median = (samples) => samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)];

/**
 * @param {string} title
 * @param {Record<string, string | number>[]} rows
 */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => row[column]))];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
