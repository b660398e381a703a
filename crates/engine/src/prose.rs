//! Numbers and lists as messages spell them.

use crate::glyph::Glyph;

/// How much of a text its one-line form holds.
const GLIMPSE_LENGTH: usize = 24;

/// `250000` as `250,000`.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for end in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(end, ',');
    }
    digits
}

/// `1 miss`, `2 misses`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// `1, 2 and 3`, or `1, 2 or 3`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The first `length` characters, with `…` after them if there were more.
pub fn shortened(text: &str, length: usize) -> String {
    text.chars().take(length).chain(text.chars().nth(length).map(|_| '…')).collect()
}

/// The start of a text on one line, with its white space spelled out.
pub fn glimpse(text: &str) -> String {
    let visible = |character: char| match character {
        ' ' => '␣',
        '\n' => '⏎',
        '\t' => '⇥',
        '\0'..'\u{20}' => char::from_u32('␀' as u32 + character as u32).unwrap_or(character),
        _ if Glyph::of(character).is_odd() => '⸬',
        _ => character,
    };
    shortened(text, GLIMPSE_LENGTH).chars().map(visible).collect()
}

/// The choice that goes by `name`, or a message that lists the names there are.
pub fn choose<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    choices.iter().find(|(known, _)| *known == name).map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<String> = choices.iter().map(|&(known, _)| known.to_owned()).collect();
        format!("There is no {what} “{name}”. Use {}.", listed(&names, "or"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_digits_in_threes() {
        assert_eq!([0, 999, 1000, 250_000, 1_234_567].map(grouped), ["0", "999", "1,000", "250,000", "1,234,567"]);
    }

    #[test]
    fn only_a_text_that_is_cut_gets_an_ellipsis() {
        assert_eq!([2, 3].map(|length| shortened("aé😀", length)), ["aé…", "aé😀"]);
    }

    #[test]
    fn a_glimpse_shows_what_cannot_be_seen() {
        assert_eq!(glimpse("I \n\0\u{202E}"), "I␣⏎␀⸬");
    }

    #[test]
    fn lists_read_as_english() {
        let items = ["1", "2", "3"].map(String::from);
        assert_eq!([0, 1, 2, 3].map(|n| listed(&items[..n], "or")), ["", "1", "1 or 2", "1, 2 or 3"]);
    }
}
