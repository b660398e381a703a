//! Hangman: the rules, the board, the words and the hints.

pub mod board;
pub mod game;
pub mod hint;
pub mod words;

pub use game::HangmanError;

/// The ASCII board for `word` after `guesses`, which spaces or commas may separate.
///
/// # Errors
/// If the word has no letter or is over 100 characters, or if either text holds a character that it may not.
pub fn hangman(word: &str, guesses: &str) -> Result<String, HangmanError> {
    Ok(board::draw(&game::Game::replay(word, guesses)?))
}
