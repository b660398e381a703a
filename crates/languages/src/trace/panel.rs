//! Panels of a bounded size, from values that are spelled only if they are shown.

use std::f64::consts::LOG10_2;

use engine::prose::{grouped, shortened};
use protocol::trace::Panel;

use crate::integer::Integer;

/// More than fit on a screen.
pub const MAX_VALUES: usize = 200;
/// About a line.
pub const MAX_VALUE_LENGTH: usize = 80;
/// A program in a loop can open any number, but few use more than two.
pub const MAX_LOWER_STACKS: usize = 8;
/// Decimal digits take quadratic time. A whole panel of numbers this long still takes only milliseconds.
const MAX_SPELLED_WORDS: u64 = 64;

type Spell<'a> = &'a dyn Fn(usize) -> String;

/// Of `count` values, as many as fit from `start` on.
pub fn window(title: &str, count: usize, start: usize, spell: Spell) -> Panel {
    let end = count.min(start + MAX_VALUES);
    Panel {
        title: title.to_owned(),
        values: (start..end).map(|index| abridged(&spell(index))).collect(),
        omitted: (start as u32, (count - end) as u32),
        ..Panel::default()
    }
}

pub fn first(title: &str, count: usize, spell: Spell) -> Panel {
    window(title, count, 0, spell)
}

/// The top of the stack that is being worked on.
pub fn stack(height: usize, spell: Spell) -> Panel {
    Panel { is_stack: true, ..window("Stack", height, height.saturating_sub(MAX_VALUES), spell) }
}

/// The same, for a stack that lies `depth` below that one.
pub fn lowered(stack: Panel, depth: usize) -> Panel {
    Panel { title: format!("Stack {depth} below"), is_stack: false, ..stack }
}

pub fn abridged(value: &str) -> String {
    shortened(value, MAX_VALUE_LENGTH)
}

pub fn integer(integer: &Integer) -> String {
    match integer {
        Integer::Small(word) => word.to_string(),
        Integer::Big(big) if integer.words() <= MAX_SPELLED_WORDS => big.to_string(),
        Integer::Big(big) => {
            let sign = if integer.clamped() < 0 { "-" } else { "" };
            format!("{sign}… (about {} digits)", grouped((big.bits() as f64 * LOG10_2).ceil() as u64))
        }
    }
}

/// A cell of code. Only a character is one character long, so that 7 cannot be taken for `7`.
pub fn cell(value: i64) -> String {
    match u8::try_from(value) {
        Ok(byte @ b' '..=b'~') => char::from(byte).into(),
        Ok(byte) => format!("\\x{byte:02X}"),
        Err(_) => value.to_string(),
    }
}
