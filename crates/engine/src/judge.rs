//! The challenges' rules: from what the programs did to a verdict on the block.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::block::Block;
use crate::challenge::Challenge;
use crate::challenge::tetrominoes::PIECES;
use crate::language::Language;
use crate::outcome::{End, Outcome};
use crate::prose::{grouped, listed};

/// How many failing programs a verdict names before it counts the rest.
const NAMED_FAILURES: usize = 4;

/// A block, with all that its verdict depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    pub challenge: Challenge,
    pub language: Language,
    pub block: Rc<str>,
    pub final_newline: bool,
}

impl Case {
    pub fn allows_repl(&self) -> bool {
        self.challenge == Challenge::Directions
    }
}

/// The digit or letter that the program at `index` has printed, if the challenge takes that output from it.
/// No two programs may give the same digit.
pub fn answer(challenge: Challenge, index: usize, output: &str) -> Option<char> {
    match challenge {
        Challenge::Directions => output.trim().parse().ok().filter(|digit| ('1'..='8').contains(digit)),
        Challenge::Tetrominoes => {
            let letter = output.strip_suffix('\n').unwrap_or(output).parse().ok()?;
            (letter == PIECES.get(index)?.letter()).then_some(letter)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Pending,
    Right,
    /// Right on its own, but an earlier program prints the same digit.
    Shared,
    /// The right letter, with white space around it.
    Spaced,
    /// Only the clock or the browser's stack stopped it, so another try may end differently.
    Undecided,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub marks: Vec<Mark>,
    /// How many of the outputs that the challenge asks for are there.
    pub score: usize,
    pub is_valid: bool,
    pub used_repl: bool,
    pub used_chance: bool,
    pub summary: String,
}

impl Verdict {
    /// A program that is still running has no outcome.
    pub fn new(challenge: Challenge, block: &Block, outcomes: &[Option<Outcome>]) -> Self {
        let counts = |outcome: &&Outcome| matches!(outcome.end, End::Finished | End::Error);
        let judged = |index: usize, read: fn(&str) -> &str| {
            answer(challenge, index, read(&outcomes[index].as_ref().filter(counts)?.output))
        };
        let answers: Vec<Option<char>> = (0..outcomes.len()).map(|index| judged(index, |output| output)).collect();
        let printers = |digit| answers.iter().filter(|&&answer| answer == Some(digit)).count();
        let mark = |index: usize| match answers[index] {
            None if outcomes[index].is_none() => Mark::Pending,
            None if outcomes[index].as_ref().is_some_and(|it| it.undecided) => Mark::Undecided,
            None if judged(index, str::trim).is_some() => Mark::Spaced,
            None => Mark::Wrong,
            Some(digit) if challenge == Challenge::Directions && answers[..index].contains(&Some(digit)) => {
                Mark::Shared
            }
            Some(_) => Mark::Right,
        };
        let marks: Vec<Mark> = (0..outcomes.len()).map(mark).collect();
        let score = count(&marks, Mark::Right);
        let faults = match challenge {
            Challenge::Directions => digit_faults(printers, &marks),
            Challenge::Tetrominoes => letter_faults(&marks),
        };
        let forbidden = block.forbidden().is_some();
        let mut verdict = Self {
            is_valid: score == challenge.names().len() && !forbidden,
            used_repl: outcomes
                .iter()
                .zip(&answers)
                .any(|(outcome, answer)| answer.is_some() && outcome.as_ref().is_some_and(|it| it.repl)),
            used_chance: outcomes.iter().flatten().any(|outcome| outcome.chance),
            summary: String::new(),
            score,
            marks,
        };
        verdict.summary = verdict.sum_up(block, faults, forbidden);
        verdict
    }

    pub fn pending(&self) -> usize {
        count(&self.marks, Mark::Pending)
    }

    /// How many programs are worth another try.
    pub fn undecided(&self) -> usize {
        count(&self.marks, Mark::Undecided)
    }

    /// Whether no program is wrong for certain.
    pub fn may_yet_be_valid(&self) -> bool {
        self.score + self.pending() + self.undecided() == self.marks.len()
    }

    fn sum_up(&self, block: &Block, mut faults: Vec<String>, forbidden: bool) -> String {
        faults.extend((self.pending() > 0).then(|| format!("{} still running", self.pending())));
        faults.extend((self.undecided() > 0).then(|| format!("{} undecided", self.undecided())));
        faults.extend(forbidden.then(|| "the block holds a line terminator".to_owned()));
        let standing = if self.is_valid {
            format!("Valid, area {}", grouped(block.grid().area()))
        } else {
            format!("{} of {}: {}", self.score, self.marks.len(), faults.join("; "))
        };
        match (self.used_repl, self.used_chance) {
            (false, false) => standing,
            (true, false) => standing + " (REPL)",
            (false, true) => standing + " (used chance or the clock)",
            (true, true) => standing + " (REPL; used chance or the clock)",
        }
    }
}

fn count(marks: &[Mark], wanted: Mark) -> usize {
    marks.iter().filter(|&&mark| mark == wanted).count()
}

fn digit_faults(printers: impl Fn(char) -> usize, marks: &[Mark]) -> Vec<String> {
    const COUNTS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "all eight"];
    let missing: Vec<String> = ('1'..='8').filter(|&digit| printers(digit) == 0).map(String::from).collect();
    let absence = match missing.len() {
        _ if marks.contains(&Mark::Pending) => None,
        // The undecided programs may yet print just these.
        few if few <= count(marks, Mark::Undecided) => None,
        8 => Some("nothing prints a number from 1 to 8".to_owned()),
        _ => Some(format!("nothing prints {}", listed(&missing, "or"))),
    };
    let repeat = |digit| Some(format!("{} programs print {digit}", COUNTS.get(printers(digit).checked_sub(2)?)?));
    absence.into_iter().chain(('1'..='8').filter_map(repeat)).collect()
}

fn letter_faults(marks: &[Mark]) -> Vec<String> {
    let failing = PIECES.iter().zip(marks).filter(|(_, mark)| matches!(mark, Mark::Wrong | Mark::Spaced));
    let names: Vec<String> = failing.map(|(piece, _)| piece.name.to_owned()).collect();
    let fault = match names.len() {
        0 => None,
        1 => Some(format!("{} does not print its letter", names[0])),
        2..=NAMED_FAILURES => Some(format!("{} do not print their letters", listed(&names, "and"))),
        all if all == marks.len() => Some("no program prints its letter".to_owned()),
        many => Some(format!("{many} programs do not print their letters")),
    };
    fault.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::{Budget, Limit};

    fn printed<'a>(outputs: impl IntoIterator<Item = &'a str>) -> Vec<Option<Outcome>> {
        outputs.into_iter().map(|output| Some(Outcome { output: output.into(), ..Outcome::default() })).collect()
    }

    fn directions(outcomes: &[Option<Outcome>]) -> Verdict {
        Verdict::new(Challenge::Directions, &Block::parse("abc\ndef\nghi").unwrap(), outcomes)
    }

    #[test]
    fn eight_digits_in_any_order_are_valid() {
        let verdict = directions(&printed(["8", " 7", "6\n", "5 ", "\t4\r\n", "1", "2", "3"]));
        assert_eq!((verdict.is_valid, verdict.summary.as_str()), (true, "Valid, area 9"));
    }

    #[test]
    fn says_what_is_missing_and_what_is_doubled() {
        let verdict = directions(&printed(["1", "2", "5", "4", "5", "6", "07", "8"]));
        assert_eq!(verdict.summary, "6 of 8: nothing prints 3 or 7; two programs print 5");
        assert_eq!(verdict.marks[2..7], [Mark::Right, Mark::Right, Mark::Shared, Mark::Right, Mark::Wrong]);
        for output in ["", "0", "9", "1.0", "+1", "1 1", "１", "1\0"] {
            assert_eq!(answer(Challenge::Directions, 0, output), None, "{output:?}");
        }
    }

    #[test]
    fn an_error_after_the_right_output_is_accepted_and_a_limit_is_not() {
        let mut outcomes = printed(["1", "2", "3", "4", "5", "6", "7", "8"]);
        let mut with_first = |first: Outcome| {
            outcomes[0] = Some(Outcome { output: "1".into(), ..first });
            directions(&outcomes).summary
        };
        assert_eq!(with_first(Outcome::ended(End::Error, "x".into())), "Valid, area 9");
        assert_eq!(with_first(Outcome::limited(Limit::Steps, Budget::FULL)), "7 of 8: nothing prints 1");
        assert_eq!(with_first(Outcome::ended(End::Unsupported, "x".into())), "7 of 8: nothing prints 1");
        assert_eq!(with_first(Outcome { repl: true, ..Outcome::default() }), "Valid, area 9 (REPL)");
        assert_eq!(
            with_first(Outcome { chance: true, ..Outcome::default() }),
            "Valid, area 9 (used chance or the clock)"
        );
        outcomes[0] = None;
        assert_eq!(directions(&outcomes).summary, "7 of 8: 1 still running");
    }

    #[test]
    fn a_run_that_only_the_clock_stopped_is_neither_right_nor_wrong() {
        let late = Some(Outcome { output: "1".into(), ..Outcome::limited(Limit::Time, Budget::FULL) });
        let mut outcomes = printed(["1", "2", "3", "4", "5", "6", "7", "8"]);
        outcomes[0] = late.clone();
        let verdict = directions(&outcomes);
        assert_eq!((verdict.marks[0], verdict.undecided(), verdict.is_valid), (Mark::Undecided, 1, false));
        assert_eq!(verdict.summary, "7 of 8: 1 undecided");
        outcomes[1] = Some(Outcome::limited(Limit::Recursion, Budget::FULL));
        assert_eq!(directions(&outcomes).summary, "6 of 8: nothing prints 1 or 2; 1 undecided");

        let mut outcomes = printed(PIECES.iter().map(|piece| &piece.name[..1]));
        (outcomes[0], outcomes[1]) = (late, Some(Outcome::overflowed()));
        let verdict = Verdict::new(Challenge::Tetrominoes, &Block::parse("ab").unwrap(), &outcomes);
        assert_eq!(verdict.summary, "17 of 19: 2 undecided");
    }

    #[test]
    fn a_tetromino_prints_its_letter_and_at_most_one_newline() {
        let mut outcomes = printed(PIECES.iter().map(|piece| &piece.name[..1]));
        let mut with_first = |block, output: &str| {
            outcomes[0] = printed([output]).remove(0);
            let verdict = Verdict::new(Challenge::Tetrominoes, &Block::parse(block).unwrap(), &outcomes);
            (verdict.marks[0], verdict.summary)
        };
        assert_eq!(with_first("ab", "I\n"), (Mark::Right, "Valid, area 2".into()));
        assert_eq!(with_first("ab", "I\n\n"), (Mark::Spaced, "18 of 19: I (v1) does not print its letter".into()));
        assert_eq!([" I", "i", "J"].map(|output| with_first("ab", output).0), [Mark::Spaced, Mark::Wrong, Mark::Wrong]);
        assert_eq!(with_first("a\u{2028}", "I").1, "19 of 19: the block holds a line terminator");
    }
}
