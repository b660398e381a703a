//! All runs as a Markdown table.

use super::{Mark, Verdict};
use crate::prose::escaped;

impl Verdict {
    pub fn table(&self) -> String {
        let mut table = "| Program | Result | Output | Remarks |\n|---|---|---|---|\n".to_owned();
        for (run, mark) in self.marks.iter().enumerate() {
            let result = match mark {
                Mark::Pending => "Running",
                Mark::Right => "Right",
                Mark::Undecided => "Undecided",
                Mark::Unjudged => "Not judged",
                Mark::Wrong(_) => "Wrong",
            };
            for text in [&self.trial.name(run), result, &self.glimpse(run), &self.remarks(run)] {
                table.extend(["| ", &cell(text), " "]);
            }
            table += "|\n";
        }
        table
    }
}

/// A text that a renderer shows as it is, within one cell.
fn cell(text: &str) -> String {
    let mut cell = String::new();
    for character in escaped(text).chars() {
        match character {
            '\n' => cell.push('⏎'),
            '<' => cell += "&lt;",
            '&' => cell += "&amp;",
            // Renderers disagree on `\|` after a backslash.
            '|' => cell += "&#124;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '$' => cell.extend(['\\', character]),
            _ => cell.push(character),
        }
    }
    cell
}
