//! What the word list says about a position: the best guess, and the worst word.

use std::cmp::Reverse;

use super::game::Game;
use super::words;
use crate::prose::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub letter: char,
    /// How many listed words fit the board, and how many of those hold the letter.
    fitting: usize,
    holding: usize,
}

/// The listed words that would give this very board, in lower case.
fn fitting(game: &Game) -> Vec<&'static str> {
    let shown: Vec<Option<char>> = game.shown().collect();
    let fits_cell = |(letter, &cell): (char, &Option<char>)| {
        let letter = letter.to_ascii_uppercase();
        cell == game.guessed().contains(letter).then_some(letter)
    };
    words::all().filter(|word| word.len() == shown.len() && word.chars().zip(&shown).all(fits_cell)).collect()
}

/// The open letter that the most fitting words hold. For a word that is not listed, those that fit say
/// nothing, so the whole list stands in for English.
pub fn hint(game: &Game) -> Option<Hint> {
    let fitting = if words::is_listed(game.word()) { fitting(game) } else { Vec::new() };
    let sample = if fitting.is_empty() { &words::all().collect() } else { &fitting };
    let holding = |letter: char| sample.iter().filter(|word| word.contains(letter.to_ascii_lowercase())).count();
    let open = ('A'..='Z').filter(|&letter| game.was_hit(letter).is_none());
    let letter = open.min_by_key(|&letter| Reverse(holding(letter)))?;
    Some(Hint { letter, fitting: fitting.len(), holding: holding(letter) })
}

impl Hint {
    pub fn sentence(self) -> String {
        let Self { letter, fitting, holding } = self;
        match fitting {
            0 => format!("Try {letter}: it is a common letter. This word is not on our list, so that is only a guess."),
            1 => format!("Try {letter}: 1 word still fits."),
            _ => format!(
                "Try {letter}: it is in {} of the {} that still fit.",
                grouped(holding),
                counted(fitting, "word", "words")
            ),
        }
    }
}

/// The word that an evil host has in mind once `letter` is guessed: one from the largest group of fitting words that
/// show the letter alike. A miss wins a tie. The present word, which was drawn at random, picks within the group.
pub fn dodge(game: &Game, letter: char) -> String {
    let places = |word: &str| word.match_indices(letter.to_ascii_lowercase()).fold(0, |bits, (at, _)| bits | 1 << at);
    let mut group_sizes = [0_u16; 1 << words::MAX_LENGTH];
    let mut fitting = fitting(game);
    for word in &fitting {
        group_sizes[places(word)] += 1;
    }
    let largest = (0..group_sizes.len()).min_by_key(|&places| (Reverse(group_sizes[places]), places.count_ones()));
    fitting.retain(|word| Some(places(word)) == largest);
    let seed =
        game.word().bytes().fold(0_usize, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()) % 1_000_003);
    fitting.get(seed % fitting.len().max(1)).map_or(game.word(), |word| word).to_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::board;
    use crate::hangman::game::Status;

    #[test]
    fn following_the_hints_wins_nearly_every_listed_word() {
        let wins = |word: &&str| {
            let mut game = Game::replay(word, "").unwrap();
            while game.status() == Status::Playing {
                game.guess(hint(&game).unwrap().letter).unwrap();
            }
            game.status() == Status::Won
        };
        let (won, played) = (words::all().filter(wins).count(), words::all().count());
        println!("Hints win {won} of {played} words: {:.1}%", 100.0 * won as f64 / played as f64);
        assert!(won * 100 >= played * 97);
    }

    #[test]
    fn a_revealed_letter_is_in_no_hidden_cell() {
        let words = fitting(&Game::replay("able", "E").unwrap());
        assert!(words.contains(&"able") && words.iter().all(|word| word.find('e') == Some(3)));
        assert!(words::all().any(|word| word.len() == 4 && word.ends_with('e') && word.find('e') < Some(3)));
    }

    #[test]
    fn a_hint_claims_nothing_about_a_word_that_is_not_listed() {
        let game = Game::replay("abqe", "ABE").unwrap();
        assert_eq!(fitting(&game), ["able"]);
        assert!(hint(&game).unwrap().sentence().contains("not on our list"));
    }

    #[test]
    fn an_evil_word_always_gives_the_boards_that_were_shown() {
        let mut random = fastrand::Rng::with_seed(3);
        let (mut evil_misses, mut fair_misses) = (0, 0);
        for _ in 0..100 {
            let first_word = words::pick(random.u32(..));
            let mut letters: Vec<char> = "ETAOINSRLC".chars().collect();
            random.shuffle(&mut letters);
            let mut game = Game::replay(first_word, "").unwrap();
            for &letter in &letters[..5] {
                let mut next = Game::replay(&dodge(&game, letter), game.guessed()).unwrap();
                assert_eq!(board::draw(&next), board::draw(&game));
                next.guess(letter).unwrap();
                game = next;
            }
            evil_misses += game.misses().count();
            fair_misses += Game::replay(first_word, game.guessed()).unwrap().misses().count();
        }
        assert!(evil_misses > fair_misses * 5 / 4, "{evil_misses} and {fair_misses}");
    }
}
