//! `&`, which reads a number as cfunge does.

use crate::Run;
use engine::outcome::Limit;

/// Skips to the next digit, past a minus sign too. A digit that would overflow the cell is left for the next read.
pub fn read_number(run: &mut Run) -> Result<Option<i64>, Limit> {
    let first_digit = run.unread_input().iter().position(u8::is_ascii_digit);
    run.read_bytes(first_digit.unwrap_or(usize::MAX))?;
    if first_digit.is_none() {
        return Ok(None);
    }
    let mut number = 0;
    while let Some(longer) = with_next_digit(number, run.unread_input()) {
        number = longer;
        run.read_bytes(1)?;
    }
    // cfunge takes a carriage return for the end of the line, and drops all up to the real one.
    if let [b'\n' | b'\r', ..] = run.unread_input() {
        run.read_line()?;
    }
    Ok(Some(number))
}

fn with_next_digit(number: i64, input: &[u8]) -> Option<i64> {
    let digit = char::from(*input.first()?).to_digit(10)?;
    number.checked_mul(10)?.checked_add(digit.into())
}
