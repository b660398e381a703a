//! The game being played and the position being drawn. They are apart so that drawing never shows the secret.

use std::rc::Rc;

use super::record::{Record, is_under_way};
use engine::hangman::board;
use engine::hangman::game::{Game, Guess, Status};
use engine::hangman::hint::{dodge, hint};
use engine::hangman::words::{self, Day};
use engine::prose::listed;
use formats::content::{Kind, Mode, Round};
use formats::work::{Stamp, Time};

pub const SAMPLE_POSITION: &str = "BOAT\nATG";

#[derive(Clone, Debug)]
pub struct Hangman {
    pub mode: Mode,
    pub round: Round,
    pub position: Rc<str>,
    pub(super) round_stamp: Stamp,
    pub(super) position_stamp: Stamp,
    pub(super) record: Rc<Record>,
    /// What came of the last key pressed in play, or the last hint.
    last_remark: Option<String>,
}

impl Hangman {
    pub fn new(seed: u32) -> Self {
        Self {
            mode: Mode::Play,
            round: fresh_round(Kind::Classic, seed),
            position: SAMPLE_POSITION.into(),
            round_stamp: Stamp::STAND_IN,
            position_stamp: Stamp::STAND_IN,
            record: Rc::default(),
            last_remark: None,
        }
    }

    pub fn streak(&self) -> u32 {
        self.record.streak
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

    /// The word on screen as a fresh game for a friend. An evil word stays as it is now, or it would not be this word.
    pub fn challenge_round(&self) -> Result<Round, String> {
        self.game()?;
        let Round { kind, word, .. } = self.shown_round();
        Ok(Round::new(if let Kind::Daily(_) = kind { kind } else { Kind::Given }, &word, ""))
    }

    /// What to show others of a finished word of the day.
    pub fn daily_result(&self) -> Option<String> {
        let Round { kind: Kind::Daily(date), hinted, .. } = self.shown_round() else { return None };
        let game = self.game().ok().filter(|game| game.status() != Status::Playing)?;
        Some(board::result(&game, &date, hinted.len()))
    }

    /// What the last guess did, or which of the written guesses did nothing, or else what kind of game this is.
    pub fn remark(&self, game: &Game) -> String {
        if let (Mode::Play, Some(remark)) = (self.mode, &self.last_remark) {
            return remark.clone();
        }
        if self.mode == Mode::Play && game.ignored().is_empty() {
            return about(&self.round.kind);
        }
        let remark = |kind| {
            let letters: Vec<char> = game.ignored().iter().filter(|(_, why)| *why == kind).map(|(c, _)| *c).collect();
            (!letters.is_empty()).then(|| tell(&letters, kind))
        };
        [Guess::Repeated, Guess::TooLate].into_iter().filter_map(remark).collect::<Vec<_>>().join(" ")
    }

    /// The letter that the last hint named, until it is guessed.
    pub fn hinted_letter(&self, game: &Game) -> Option<char> {
        let is_open = self.mode == Mode::Play && game.status() == Status::Playing;
        self.round.hinted.chars().rfind(|&letter| is_open && game.was_hit(letter).is_none())
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.last_remark = None;
    }

    /// Goes on with a game from as far as it has been played.
    pub(super) fn take_up(&mut self, round: Round, stamp: Stamp) {
        self.round = self.record.latest(&round).clone();
        self.round_stamp = stamp;
        self.last_remark = None;
        self.note_round();
    }

    /// Follows what other tabs have played.
    pub(super) fn adopt_record(&mut self, record: Rc<Record>) {
        let latest = record.latest(&self.round).clone();
        if latest != self.round {
            (self.round, self.last_remark) = (latest, None);
        }
        self.record = record;
    }

    /// The game of a random word that is still open, or else a new one.
    pub(super) fn random_round(&self, seed: u32, is_evil: bool) -> Round {
        let kind = if is_evil { Kind::Evil } else { Kind::Classic };
        if self.round.kind == kind {
            return self.round.clone();
        }
        self.record.unfinished(&kind).cloned().unwrap_or_else(|| fresh_round(kind, seed))
    }

    /// Giving up ends the streak, or it could be kept by leaving every hard word. A word of the day can wait.
    pub(super) fn give_up_for_new_round(&mut self, seed: u32) -> Round {
        if is_under_way(&self.round) && !matches!(self.round.kind, Kind::Daily(_)) {
            Rc::make_mut(&mut self.record).streak = 0;
        }
        match &self.round.kind {
            kind @ (Kind::Classic | Kind::Evil) => fresh_round(kind.clone(), seed),
            Kind::Daily(_) | Kind::Given => self.random_round(seed, false),
        }
    }

    pub(super) fn hint(&mut self, now: Time) {
        let game = self.game().ok().filter(|game| game.status() == Status::Playing);
        let Some(hint) = game.as_ref().and_then(hint) else { return };
        self.last_remark = Some(hint.sentence());
        if !self.round.hinted.contains(hint.letter) {
            self.round.hinted.push(hint.letter);
            self.note_move(now);
        }
    }

    pub(super) fn guess(&mut self, letter: char, now: Time) {
        let Ok(mut game) = self.game() else { return };
        if self.round.kind == Kind::Evil && matches!(game.clone().guess(letter), Ok(Guess::Hit | Guess::Miss)) {
            self.round.word = dodge(&game, letter);
            game = self.game().unwrap_or(game);
        }
        let guess = game.guess(letter);
        self.last_remark = Some(match &guess {
            Ok(guess) => tell(&[letter.to_ascii_uppercase()], *guess),
            Err(error) => error.to_string(),
        });
        if let Ok(Guess::Hit | Guess::Miss) = guess {
            self.round.guesses = game.guessed().to_owned();
            self.note_move(now);
            self.count(game.status());
        }
    }

    fn count(&mut self, status: Status) {
        let record = Rc::make_mut(&mut self.record);
        match status {
            Status::Playing => {}
            _ if record.has_revealed(&self.round) => {
                self.last_remark = Some("You had seen this word before, so the streak stays as it is.".to_owned());
            }
            Status::Won => record.streak = record.streak.saturating_add(1),
            Status::Lost => record.streak = 0,
        }
    }

    fn note_move(&mut self, now: Time) {
        self.round_stamp = self.round_stamp.edited(now);
        self.note_round();
    }

    fn note_round(&mut self) {
        Rc::make_mut(&mut self.record).note(&self.round);
    }
}

pub fn round_of_the_day(Day { number, date }: Day) -> Round {
    Round::new(Kind::Daily(date), &words::of_the_day(number).to_ascii_uppercase(), "")
}

/// Its seed tells it from an earlier game of the same word.
pub(super) fn fresh_round(kind: Kind, seed: u32) -> Round {
    Round { id: seed, ..Round::new(kind, &words::pick(seed).to_ascii_uppercase(), "") }
}

fn about(kind: &Kind) -> String {
    match kind {
        Kind::Classic => String::new(),
        Kind::Evil => "This word keeps changing to dodge you, but never against the board.".to_owned(),
        Kind::Daily(date) => format!("The word of {date}."),
        Kind::Given => "Somebody chose this word for you.".to_owned(),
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
