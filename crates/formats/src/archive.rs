//! The programs as a zip, for languages that the browser cannot run.

use std::io::Write;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::compress_to_vec;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::work::Time;
use engine::challenge::Program;
use engine::glyph::describe;

const LIST_NAME: &str = "expected.tsv";
const MAX_EXTENSION_LENGTH: usize = 20;
/// The fastest, since the programs can be megabytes and the page waits.
const COMPRESSION_LEVEL: u8 = 1;

/// A file for each program, and a list of what each must print. `repl` notes that the verdict assumed a REPL.
pub fn zip(programs: &[Program], extension: &str, repl: bool, now: Time) -> Result<Vec<u8>, String> {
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
    write(&files, now).map_err(|_| "The zip could not be written.".to_owned())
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

/// Entries are deflated, since Java's `ZipInputStream` refuses a stored one whose size comes after it.
fn write(files: &[(String, &str)], now: Time) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let date = UtcDateTime::from_unix((now / 1000) as i64);
    for (name, text) in files {
        let file = archive.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE).last_modified(date);
        let (mut entry, _) = file.start()?;
        entry.write_all(&compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL))?;
        // rawzip's own checksum would add 16 KB of tables to the page.
        let checksum = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes());
        entry.finish(DataDescriptorOutput::new(checksum, text.len() as u64))?;
    }
    archive.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_are_deflated_and_dated() {
        let programs = engine::directions(engine::Block::parse("ab").unwrap().grid());
        let bytes = zip(&programs, "c", false, 1_798_286_400_000).unwrap();
        let archive = rawzip::ZipArchive::from_slice(&bytes).unwrap();
        let entries: Vec<_> = archive.entries().map(Result::unwrap).collect();
        assert_eq!(entries.len(), 9);
        for entry in entries {
            let date = entry.last_modified_dos();
            assert_eq!((date.year(), date.month(), date.day()), (2026, 12, 26));
            assert_eq!(entry.compression_method(), CompressionMethod::DEFLATE);
        }
    }

    #[test]
    fn an_extension_cannot_leave_the_folder() {
        assert_eq!(checked_extension(" .c++ "), Ok("c++"));
        assert_eq!(checked_extension("c/../x"), Err("A file extension cannot hold “/”.".into()));
        assert_eq!([file_name("S (v1)", "c"), file_name("LTR-TTB", "")], ["S-v1.c", "LTR-TTB"]);
    }
}
