//! Values as text, and Ruby's string literals as values.

use std::io::Write;

use super::value::{Kind, Value, pack};
use crate::{Run, Stop};

const NAMED_ESCAPES: [(u8, u8); 8] =
    [(b'n', b'\n'), (b't', b'\t'), (b'r', b'\r'), (b'f', 0xC), (b'v', 0xB), (b'b', 8), (b'a', 7), (b'e', 0x1B)];
const UNCLOSED: Stop = Stop::error("A string has no closing quote.");
const BAD_ESCAPE: Stop = Stop::error("A string has an escape that Ruby refuses.");

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// As `print` shows it.
    Plain,
    /// As `` ` `` shows it.
    Source,
}

pub fn spell(value: &Value, style: Style, text: &mut Vec<u8>, run: &mut Run) -> Result<(), Stop> {
    let Value::List(list) = value else {
        let _ = write!(text, "{}", value.int()?.digits(run)?);
        return Ok(());
    };
    run.spend(list.items.len() as u64)?;
    match (list.kind, style) {
        (Kind::Array, Style::Plain) => list.items.iter().try_for_each(|item| spell(item, style, text, run))?,
        (Kind::Array, Style::Source) => {
            text.push(b'[');
            for (index, item) in list.items.iter().enumerate() {
                text.extend((index > 0).then_some(b' '));
                spell(item, style, text, run)?;
            }
            text.push(b']');
        }
        (Kind::String, Style::Plain) => {
            for item in &list.items {
                text.push(item.int()?.low_byte());
            }
        }
        (Kind::String, Style::Source) => quote(&pack(&list.items)?, text),
        (Kind::Block, _) => text.extend([b"{", &*pack(&list.items)?, b"}"].concat()),
    }
    Ok(())
}

pub fn quote(bytes: &[u8], text: &mut Vec<u8>) {
    text.push(b'"');
    for (index, &byte) in bytes.iter().enumerate() {
        match (byte, NAMED_ESCAPES.iter().find(|&&(_, meaning)| meaning == byte)) {
            (_, Some(&(name, _))) => text.extend([b'\\', name]),
            (b'"' | b'\\', _) => text.extend([b'\\', byte]),
            (b'#', _) if matches!(bytes.get(index + 1), Some(b'{' | b'$' | b'@')) => text.extend(b"\\#"),
            (b' '..=b'~', _) => text.push(byte),
            _ => text.extend(format!("\\x{byte:02X}").bytes()),
        }
    }
    text.push(b'"');
}

/// The bytes that a string token stands for.
pub fn unquote(token: &[u8]) -> Result<Vec<u8>, Stop> {
    let (&mark, mut rest) = token.split_first().ok_or(UNCLOSED)?;
    let mut bytes = Vec::new();
    // Where an escape such as \x23 has made a `#`.
    let mut made_hashes = Vec::new();
    // How many bytes beyond ASCII come from \u.
    let mut unicode_bytes = 0;
    loop {
        let &byte = rest.split_off_first().ok_or(UNCLOSED)?;
        match (byte, rest) {
            _ if byte == mark => break,
            (b'\r', [b'\n', ..]) => {}
            (b'\\', &[escape, ..]) if mark == b'"' => {
                let start = bytes.len();
                unescape(&mut rest, &mut bytes)?;
                if escape != b'#' && bytes[start..] == *b"#" {
                    made_hashes.push(start);
                }
                if escape == b'u' {
                    unicode_bytes += beyond_ascii(&bytes[start..]);
                }
            }
            (b'\\', [b'\\' | b'\'', ..]) => bytes.extend(rest.split_off_first()),
            (b'#', _) if mark == b'"' && is_interpolated(rest) => {
                return Err(Stop::Unsupported("Ruby code in a string"));
            }
            _ => bytes.push(byte),
        }
    }
    // `-n` drops such a space and the default mode keeps it, so the result depends on how the answer is run.
    if made_hashes.iter().any(|&at| bytes.get(at + 1) == Some(&b' ')) {
        return Err(Stop::Unsupported("a space after an escape that gives #"));
    }
    if unicode_bytes > 0 && unicode_bytes < beyond_ascii(&bytes) {
        return Err(Stop::Unsupported("a string that mixes \\u with other bytes beyond ASCII"));
    }
    Ok(bytes)
}

fn beyond_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

fn is_interpolated(after_hash: &[u8]) -> bool {
    let starts_name = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'_' || !byte.is_ascii();
    match after_hash {
        [b'{', ..] => true,
        [b'@', b'@', name, ..] | [b'@', name, ..] | [b'$', b'-', name, ..] => starts_name(name),
        [b'$', name, ..] => starts_name(name) || name.is_ascii_digit() || b"~*$?!@/\\;,.=:<>&`'+\"".contains(name),
        _ => false,
    }
}

fn unescape(rest: &mut &[u8], bytes: &mut Vec<u8>) -> Result<(), Stop> {
    if let Some(code) = number(rest, 8, 3) {
        bytes.push(code as u8);
        return Ok(());
    }
    match *rest.split_off_first().ok_or(UNCLOSED)? {
        b'\n' => {}
        b's' => bytes.push(b' '),
        b'x' => bytes.push(number(rest, 16, 2).ok_or(BAD_ESCAPE)? as u8),
        b'u' if rest.first() != Some(&b'{') => {
            let length = rest.len();
            let code = number(rest, 16, 4).filter(|_| length - rest.len() == 4);
            bytes.extend(code.and_then(char::from_u32).ok_or(BAD_ESCAPE)?.to_string().bytes());
        }
        b'u' | b'c' | b'C' | b'M' => return Err(Stop::Unsupported("the escapes \\u{…}, \\c, \\C- and \\M-")),
        other => bytes.push(NAMED_ESCAPES.iter().find(|&&(name, _)| name == other).map_or(other, |&(_, byte)| byte)),
    }
    Ok(())
}

fn number(rest: &mut &[u8], radix: u32, most_digits: usize) -> Option<u32> {
    let digits = || rest.iter().take(most_digits).map_while(|&byte| char::from(byte).to_digit(radix));
    let (value, count) = (digits().reduce(|value, digit| value * radix + digit), digits().count());
    *rest = &rest[count..];
    value
}
