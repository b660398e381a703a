//! Writing to the person. A reader that has gone away, as `head` does, is no error.

use std::io::{self, ErrorKind, Write};

use engine::prose::escaped;
use serde::Serialize;

pub fn print(text: &str) -> Result<(), String> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("Cannot write the output: {error}.")),
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<(), String> {
    let json = serde_json::to_string_pretty(value).map_err(|error| error.to_string())?;
    // JSON lets DEL and the C1 controls stand as they are, and a terminal would obey them.
    let mut safe = String::new();
    for character in json.chars() {
        match character {
            '\u{7F}'..='\u{9F}' => safe += &format!("\\u{:04x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    print(&(safe + "\n"))
}

/// A message can quote a stranger's link, so its control characters are spelled out.
pub fn complain(message: &str) {
    // There is nowhere left to report a failure of this.
    let _ = writeln!(io::stderr(), "gridgolf: {}", escaped(message));
}
