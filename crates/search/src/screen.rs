//! The quick look at one program, which may still have holes.

use super::arithmetic::{self, Evaluation};
use super::recovery::Blacklist;
use engine::challenge::Challenge;
use engine::judge::answer;
use engine::language::Language;
use engine::outcome::Budget;
use languages::{Host, Interpreter, Run, Stop, Symbol};
use protocol::space::{PLAIN_ARITHMETIC, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// However the holes are filled.
    Fails,
    Prints(char),
    /// Nothing more can be said until this hole is filled.
    Needs(usize),
}

pub struct Screen {
    pub blacklist: Blacklist,
    challenge: Challenge,
    interpreter: Box<dyn Interpreter>,
    run: Run,
    /// The program is run up to the first hole that it reads.
    runs_with_holes: bool,
    tries_arithmetic: bool,
    knows_syntax: bool,
}

impl Screen {
    pub fn new(space: &Space, host: Host) -> Self {
        let (challenge, language) = (space.case.challenge, space.case.language);
        let run = Run::new(Budget::of_steps(space.steps), space.case.allows_repl(), host);
        let tries_arithmetic = language == Language::JavaScript && space.case.allows_repl();
        Self {
            blacklist: Blacklist::default(),
            challenge,
            interpreter: languages::for_language(language),
            run: run.giving_up_unless(has_hope),
            // In Befunge a letter of several bytes would shift the cells after it.
            runs_with_holes: language == Language::Fish
                || language == Language::Befunge98 && space.letters.iter().all(char::is_ascii),
            tries_arithmetic,
            knows_syntax: tries_arithmetic && space.is_within(PLAIN_ARITHMETIC),
        }
    }

    /// `open_hole` is the first hole that is not filled.
    #[inline]
    pub fn probe(&mut self, index: usize, program: &[Symbol], open_hole: Option<usize>) -> Probe {
        match open_hole {
            Some(_) if self.knows_syntax && arithmetic::is_hopeless(program) => Probe::Fails,
            Some(hole) if !self.runs_with_holes => Probe::Needs(hole),
            None if self.tries_arithmetic => match arithmetic::evaluate(program) {
                Evaluation::Unsure => self.interpret(index, program),
                evaluation => evaluation.digit().map_or(Probe::Fails, Probe::Prints),
            },
            _ => self.interpret(index, program),
        }
    }

    /// The letters, as bits, that are worth a probe in the last hole of a program.
    pub fn sift(&self, program: &[Symbol], letters: &[Symbol]) -> u128 {
        if self.tries_arithmetic { arithmetic::sift(program, letters) } else { u128::MAX }
    }

    fn interpret(&mut self, index: usize, program: &[Symbol]) -> Probe {
        if self.blacklist.bars(program) {
            return Probe::Fails;
        }
        self.run.restart();
        match self.interpreter.execute(program, &mut self.run) {
            _ if self.run.used_chance() => Probe::Fails,
            Err(Stop::Needs(hole)) => Probe::Needs(hole),
            Err(Stop::Limit(_) | Stop::Unsupported(_)) => Probe::Fails,
            Ok(()) | Err(Stop::Error(_)) => (str::from_utf8(self.run.output()).ok())
                .and_then(|output| answer(self.challenge, index, output))
                .map_or(Probe::Fails, Probe::Prints),
        }
    }
}

/// Sets of instructions, of each of which a valid block has one: to print, and in Befunge to end.
/// A program that can write its own code needs none.
pub fn essentials(space: &Space) -> &'static [&'static str] {
    match space.case.language {
        Language::Fish if !space.may_write_code() => &["no"],
        Language::Befunge98 if !space.may_write_code() => &[".,", "@q"],
        Language::Brainfuck => &["."],
        _ => &[],
    }
}

/// Both challenges want one character, with nothing but white space around it.
fn has_hope(output: &[u8]) -> bool {
    let mut printed = output.iter().filter(|byte| byte.is_ascii_graphic());
    matches!((printed.next(), printed.next()), (None | Some(b'1'..=b'8' | b'I'..=b'Z'), None))
        && !output.last().is_some_and(|last| matches!(last, 0..=8 | 14..=31 | 127))
}
