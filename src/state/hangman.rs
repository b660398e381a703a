//! The game being played and the position being drawn. They are apart so that drawing never shows the secret.

use std::rc::Rc;

use crate::hangman::game::{Game, Guess, Status};
use crate::hangman::hint::{dodge, hint};
use crate::hangman::words::{self, Day};
use crate::prose::listed;
use crate::share::content::{Mode, Round, Twist};

pub const SAMPLE_POSITION: &str = "BOAT\nATG";

#[derive(Clone, Debug)]
pub struct Hangman {
    pub mode: Mode,
    pub round: Round,
    /// The last word of the day, kept while another game is played, so that it cannot be started over.
    pub daily: Option<Round>,
    pub streak: u32,
    pub position: Rc<str>,
    /// What came of the last key pressed in play, or the last hint.
    last_remark: Option<String>,
}

impl Hangman {
    pub fn new(seed: u32) -> Self {
        let round = Round::new(&words::pick(seed).to_ascii_uppercase());
        Self { mode: Mode::Play, round, daily: None, streak: 0, position: SAMPLE_POSITION.into(), last_remark: None }
    }

    pub fn shown_round(&self) -> Round {
        match self.mode {
            Mode::Play => self.round.clone(),
            Mode::Draw => Round::from_lines(&self.position),
        }
    }

    pub fn game(&self) -> Result<Game, String> {
        let Round { word, guesses, .. } = self.shown_round();
        if self.mode == Mode::Draw && guesses.contains('\n') {
            return Err("There is a third line. Put the word on the first line and all guesses on the second.".into());
        }
        Game::replay(&word, &guesses).map_err(|error| error.to_string())
    }

    /// What the last guess did, or which of the written guesses did nothing.
    pub fn remark(&self, game: &Game) -> String {
        if let (Mode::Play, Some(remark)) = (self.mode, &self.last_remark) {
            return remark.clone();
        }
        if self.shown_round().twist == Some(Twist::Evil) && game.guessed().is_empty() {
            return "This word keeps changing to dodge you, but never against the board.".to_owned();
        }
        let remark = |kind| {
            let letters: Vec<char> = game.ignored().iter().filter(|(_, why)| *why == kind).map(|(c, _)| *c).collect();
            (!letters.is_empty()).then(|| tell(&letters, kind))
        };
        [Guess::Repeated, Guess::TooLate].into_iter().filter_map(remark).collect::<Vec<_>>().join(" ")
    }

    /// Whether leaving the game now would throw guesses away.
    pub fn is_under_way(round: &Round) -> bool {
        Game::replay(&round.word, &round.guesses)
            .is_ok_and(|game| game.status() == Status::Playing && !game.guessed().is_empty())
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.last_remark = None;
    }

    pub(super) fn start(&mut self, round: Round) {
        self.set_mode(Mode::Play);
        let left = std::mem::replace(&mut self.round, round);
        if let Some(Twist::Daily(_)) = left.twist {
            self.daily = Some(left);
        }
    }

    pub(super) fn new_game(&mut self, seed: u32, is_evil: bool) {
        self.walk_away_to(Round { twist: is_evil.then_some(Twist::Evil), ..Self::new(seed).round });
    }

    pub(super) fn play_day(&mut self, Day { number, date }: Day) {
        let twist = Some(Twist::Daily(date));
        if self.round.twist != twist {
            let begun = self.daily.take().filter(|daily| daily.twist == twist);
            self.walk_away_to(
                begun.unwrap_or(Round { twist, ..Round::new(&words::of_the_day(number).to_ascii_uppercase()) }),
            );
        }
    }

    fn walk_away_to(&mut self, round: Round) {
        // Otherwise a streak could be kept by leaving every hard word.
        if Self::is_under_way(&self.round) {
            self.streak = 0;
        }
        self.start(round);
    }

    pub(super) fn hint(&mut self) {
        let game = self.game().ok().filter(|game| game.status() == Status::Playing);
        self.last_remark = game.as_ref().and_then(hint).map(|hint| hint.sentence());
    }

    pub(super) fn guess(&mut self, letter: char) {
        match self.mode {
            Mode::Play => self.play(letter),
            Mode::Draw => {
                let Round { word, guesses, .. } = self.shown_round();
                self.position = format!("{word}\n{guesses}{letter}").into();
            }
        }
    }

    fn play(&mut self, letter: char) {
        let Ok(mut game) = self.game() else { return };
        if self.round.twist == Some(Twist::Evil) && matches!(game.clone().guess(letter), Ok(Guess::Hit | Guess::Miss)) {
            self.round.word = dodge(&game, letter);
            game = self.game().unwrap_or(game);
        }
        let guess = game.guess(letter);
        if let Ok(Guess::Hit | Guess::Miss) = guess {
            self.round.guesses = game.guessed().to_owned();
            match game.status() {
                Status::Won => self.streak = self.streak.saturating_add(1),
                Status::Lost => self.streak = 0,
                Status::Playing => {}
            }
        }
        self.last_remark = Some(match guess {
            Ok(guess) => tell(&[letter.to_ascii_uppercase()], guess),
            Err(error) => error.to_string(),
        });
    }
}

fn tell(letters: &[char], guess: Guess) -> String {
    let letters = listed(&letters.iter().map(char::to_string).collect::<Vec<_>>(), "and");
    match guess {
        Guess::Hit => format!("{letters} is in the word."),
        Guess::Miss => format!("{letters} is not in the word."),
        Guess::Repeated => format!("Already guessed {letters}: a repeat changes nothing."),
        Guess::TooLate => format!("The game is over, so {letters} changed nothing."),
    }
}
