//! The programs as a zip, for languages that the browser cannot run.

use std::io::Write;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use rawzip::{Crc32Option, ZipArchiveWriter};

use crate::challenge::Program;
use crate::glyph::describe;

const LIST_NAME: &str = "expected.tsv";
const MAX_EXTENSION_LENGTH: usize = 20;

/// A file for each program, and a list of what each must print. `repl` notes that the verdict assumed a REPL.
pub fn zip(programs: &[Program], extension: &str, repl: bool) -> Result<Vec<u8>, String> {
    let extension = checked_extension(extension)?;
    let mut files: Vec<(String, &str)> = Vec::new();
    let mut list = String::new();
    for program in programs {
        let name = file_name(program.name, extension);
        let expected = program.letter.map_or("one of 1 to 8, each printed by one program".into(), String::from);
        list += &format!("{name}\t{expected}{}\n", if repl { " (REPL)" } else { "" });
        files.push((name, &program.text));
    }
    files.push((LIST_NAME.to_owned(), &list));
    store(&files).map_err(|_| "The zip could not be written.".to_owned())
}

fn checked_extension(typed: &str) -> Result<&str, String> {
    let extension = typed.trim().trim_matches('.');
    if let Some(stranger) = extension.chars().find(|&c| !c.is_alphanumeric() && !"+-_.#".contains(c)) {
        return Err(format!("A file extension cannot hold {}.", describe(stranger)));
    }
    if extension.chars().count() > MAX_EXTENSION_LENGTH {
        return Err(format!("A file extension has at most {MAX_EXTENSION_LENGTH} characters."));
    }
    Ok(extension)
}

/// `S (v1)` becomes `S-v1.c`, which needs no quotes in a shell.
fn file_name(program: &str, extension: &str) -> String {
    let stem = program.replace(" (", "-").replace(')', "");
    if extension.is_empty() { stem } else { format!("{stem}.{extension}") }
}

fn store(files: &[(String, &str)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        // rawzip's own checksum would add 16 KB of tables to the page.
        let checksum = Crc32Option::Custom(Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()));
        let (mut entry, config) = archive.new_file(name.as_str()).crc32(checksum).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_cannot_leave_the_folder() {
        assert_eq!(checked_extension(" .c++ "), Ok("c++"));
        assert_eq!(checked_extension("c/../x"), Err("A file extension cannot hold “/”.".into()));
        assert_eq!([file_name("S (v1)", "c"), file_name("LTR-TTB", "")], ["S-v1.c", "LTR-TTB"]);
    }
}
