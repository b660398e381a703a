//! Reading the files that the arguments name, and naming those that are written.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use engine::block::unify_line_endings;
use engine::glyph::describe;
use formats::MAX_TEXT_BYTES;

/// As for the app's zip.
const MAX_EXTENSION_LENGTH: usize = 20;

/// The text as the app would open it: without a BOM, and with LF for every line ending. `-` is standard input.
pub fn read_text(path: &Path) -> Result<String, String> {
    let name = path.display();
    let bytes = read_start(path).map_err(|error| format!("Cannot read “{name}”: {error}."))?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(format!("“{name}” is over the limit of {} MB.", MAX_TEXT_BYTES >> 20));
    }
    let text = str::from_utf8(&bytes).map_err(|_| format!("“{name}” is not UTF-8 text."))?;
    Ok(unify_line_endings(text.strip_prefix('\u{FEFF}').unwrap_or(text)).into_owned())
}

/// Just enough to tell whether the file is over the limit.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let file: Box<dyn Read> = if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An extension that needs no quotes in a shell, without its dot.
pub fn parse_extension(typed: &str) -> Result<String, String> {
    let extension = typed.trim_matches('.');
    if let Some(stranger) = extension.chars().find(|&c| !c.is_alphanumeric() && !"+-_.".contains(c)) {
        return Err(format!("A file extension cannot hold {}.", describe(stranger)));
    }
    if !(1..=MAX_EXTENSION_LENGTH).contains(&extension.chars().count()) {
        return Err(format!("A file extension has 1 to {MAX_EXTENSION_LENGTH} characters."));
    }
    Ok(extension.to_owned())
}
