//! The words to play with. NOTICES.md names their sources.

const LIST: &str = include_str!("../../static/words.txt");

/// Every word, in lower case and in alphabetical order.
pub fn all() -> impl Iterator<Item = &'static str> {
    LIST.lines()
}

/// The word that a random `seed` lands on.
pub fn pick(seed: u32) -> &'static str {
    all().nth(seed as usize % all().count()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_distinct_and_playable() {
        let words: Vec<_> = all().collect();
        assert!(words.len() > 2000);
        assert!(words.is_sorted_by(|a, b| a < b));
        for word in words {
            assert!((4..=10).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
        }
    }
}
