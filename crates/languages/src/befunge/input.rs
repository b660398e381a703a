//! `&`, which reads a number as cfunge does, or as `bef` does.

use crate::{Run, Stop};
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

/// C's `scanf("%ld")`. White space and a sign are taken even if no digit follows.
pub fn scan_number(run: &mut Run) -> Result<Option<i64>, Stop> {
    let spaces = run.unread_input().iter().take_while(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).count();
    run.read_bytes(spaces)?;
    let has_sign = matches!(run.unread_input(), [b'+' | b'-', ..]);
    let sign = if run.read_bytes(has_sign.into())? == b"-" { -1 } else { 1 };
    let digits = run.unread_input().iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut number: i64 = 0;
    for digit in run.read_bytes(digits)? {
        let longer = number.checked_mul(10).and_then(|tens| tens.checked_add(sign * i64::from(digit - b'0')));
        number = longer.ok_or(Stop::Unsupported("reading a number beyond 64 bits, which bef leaves undefined"))?;
    }
    Ok((digits > 0).then_some(number))
}

fn with_next_digit(number: i64, input: &[u8]) -> Option<i64> {
    let digit = char::from(*input.first()?).to_digit(10)?;
    number.checked_mul(10)?.checked_add(digit.into())
}
