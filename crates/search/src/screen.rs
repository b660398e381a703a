//! The quick look at one program, which may still have holes.

use engine::language::Language;
use engine::outcome::Budget;
use languages::{Host, Interpreter, Run, Stop, Symbol};
use protocol::space::{PLAIN_ARITHMETIC, Space};

use super::arithmetic::{self, Evaluation};
use super::recovery::Blacklist;
use super::target::{Claim, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// However the holes are filled.
    Fails,
    Passes(Claim),
    /// Nothing more can be said until this hole is filled.
    Needs(usize),
}

pub struct Screen {
    pub blacklist: Blacklist,
    target: Target,
    accepts_errors: bool,
    /// The lengths of the header and the footer.
    wrapping: [usize; 2],
    interpreter: Box<dyn Interpreter>,
    run: Run,
    /// The program is run up to the first hole that it reads.
    runs_with_holes: bool,
    tries_arithmetic: bool,
    knows_syntax: bool,
}

impl Screen {
    pub fn new(space: &Space, host: Host) -> Self {
        let (challenge, language) = (&space.case.challenge, space.case.language);
        let target = Target::new(space.trial.targets.clone(), challenge.trim);
        let run = Run::new(Budget::of_steps(space.steps), challenge.repl, host).with_input(space.trial.input(0));
        let tries_arithmetic = language == Language::JavaScript && space.is_directions();
        Self {
            blacklist: Blacklist::default(),
            accepts_errors: !challenge.no_errors,
            wrapping: space.case.setup.wrapping().map(|text| text.chars().count()),
            interpreter: languages::for_language(language),
            run: run.giving_up_unless(target.hope()),
            // In Befunge a letter of several bytes would shift the cells after it.
            runs_with_holes: !target.is_own_text()
                && (language == Language::Fish
                    || language == Language::Befunge98 && space.letters.iter().all(char::is_ascii)),
            target,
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
                evaluation => evaluation
                    .digit()
                    .map_or(Probe::Fails, |digit| Probe::Passes(Claim::Alone(1 << (digit as u8 - b'1')))),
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
            Err(Stop::Limit(_) | Stop::Unsupported(_) | Stop::Blocked(_)) => Probe::Fails,
            Err(Stop::Error(_)) if !self.accepts_errors => Probe::Fails,
            Ok(()) | Err(Stop::Error(_)) => {
                let [header, footer] = self.wrapping;
                let own_text =
                    || program[header..program.len() - footer].iter().filter_map(|it| it.read().ok()).collect();
                let claim = self.target.claim(index, &String::from_utf8_lossy(self.run.output()), own_text);
                claim.map_or(Probe::Fails, Probe::Passes)
            }
        }
    }

    /// Sets of instructions, of each of which a valid block has one: to print, and in Befunge to end.
    /// A program that can write its own code needs none, nor one whose header or footer may have them.
    pub fn essentials(&self, space: &Space) -> &'static [&'static str] {
        match space.case.language {
            _ if !self.target.needs_output() || space.case.setup.has_wrapping() => &[],
            Language::Fish if !space.may_write_code() => &["no"],
            Language::Befunge98 if !space.may_write_code() => &[".,", "@q"],
            Language::Brainfuck => &["."],
            _ => &[],
        }
    }
}
