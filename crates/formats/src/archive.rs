//! The programs as a zip, for languages that the browser cannot run.

use std::io::Write;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::compress_to_vec;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::work::Time;
use engine::challenge::Challenge;
use engine::glyph::describe;
use engine::layout::Programs;
use engine::setup::Setup;
use engine::verdict::expectation;

const LIST_NAME: &str = "expected.tsv";
const MAX_EXTENSION_LENGTH: usize = 20;
const MAX_STEM_LENGTH: usize = 60;
/// The fastest, since the programs can be megabytes and the page waits.
const COMPRESSION_LEVEL: u8 = 1;

/// What goes into a zip.
pub struct Archive<'a> {
    pub challenge: &'a Challenge,
    pub programs: &'a Programs,
    pub setup: &'a Setup,
    /// The verdict assumed a REPL.
    pub repl: bool,
}

impl Archive<'_> {
    /// A file for each program and each input, and a list of what each run must print.
    pub fn zip(&self, extension: &str, now: Time) -> Result<Vec<u8>, String> {
        let (programs, extension) = (self.programs, checked_extension(extension)?);
        let targets = self.challenge.goal.targets(programs.count())?;
        let inputs = self.setup.inputs(&self.challenge.inputs);
        let input_name = |index: usize| format!("input-{}.in", index + 1);
        let repl = if self.repl { " (REPL)" } else { "" };

        let mut files: Vec<(String, String)> = Vec::new();
        let mut list = String::new();
        for index in 0..programs.count() {
            let mut name = file_name(programs.name(index), extension);
            // Some file systems ignore case. No other name has a `~`.
            let is_taken = |other: &str| other.eq_ignore_ascii_case(&name);
            if is_taken(LIST_NAME) || name.starts_with("input-") || files.iter().any(|(other, _)| is_taken(other)) {
                name = format!("{}~{name}", index + 1);
            }
            let row = format!("{name}\t{}{repl}", expectation(self.challenge, &targets, index));
            if inputs.is_empty() {
                list += &format!("{row}\n");
            }
            list.extend((0..inputs.len()).map(|input| format!("{row}\t{}\n", input_name(input))));
            files.push((name, self.setup.wrap(programs.text(index))));
        }
        files.extend(inputs.iter().enumerate().map(|(index, input)| (input_name(index), input.clone())));
        files.push((LIST_NAME.to_owned(), list));
        write(&files, now).map_err(|_| "The zip could not be written.".to_owned())
    }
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
    let words = program.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-");
    stem.truncate(MAX_STEM_LENGTH);
    if stem.is_empty() {
        stem += "program";
    }
    if extension.is_empty() { stem } else { format!("{stem}.{extension}") }
}

/// Entries are deflated, since Java's `ZipInputStream` refuses a stored one whose size comes after it.
fn write(files: &[(String, String)], now: Time) -> Result<Vec<u8>, rawzip::Error> {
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

    fn zip(challenge: &Challenge) -> Vec<u8> {
        let programs = &challenge.programs(challenge.read("ab").unwrap(), &Setup::default(), false).unwrap();
        Archive { challenge, programs, setup: &Setup::default(), repl: false }.zip("c", 1_798_286_400_000).unwrap()
    }

    #[test]
    fn any_names_become_files_of_their_own_within_the_folder() {
        let layout = engine::layout::Layout::Masks("../a\n#\nA\n#\n字\n#".into());
        let bytes = zip(&Challenge { layout, inputs: vec!["x".into()], ..Challenge::default() });
        let archive = rawzip::ZipArchive::from_slice(&bytes).unwrap();
        let names: Vec<_> = archive.entries().map(|entry| entry.unwrap().file_path().as_ref().to_vec()).collect();
        assert_eq!(names, ["a.c", "2~A.c", "program.c", "input-1.in", "expected.tsv"].map(str::as_bytes));
    }

    #[test]
    fn entries_are_deflated_and_dated() {
        let bytes = zip(&engine::challenge::directions::challenge());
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
