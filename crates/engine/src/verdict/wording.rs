//! A verdict in English.

use std::rc::Rc;

use super::{Fault, Mark, Verdict, is_match};
use crate::challenge::{Challenge, Score};
use crate::goal::{Goal, Targets};
use crate::prose::{counted, glimpse, grouped, listed, shortened};

/// How many failing runs a verdict names before it counts the rest.
const NAMED_RUNS: usize = 4;
/// How many texts of a set it names.
const NAMED_TEXTS: usize = 8;
/// A script can object at any length.
const OBJECTION_LENGTH: usize = 160;

impl Verdict {
    pub fn summary(&self) -> String {
        if self.marks.is_empty() {
            return "The block is empty.".to_owned();
        }
        if let Some(Err(failure)) = &self.findings.objections {
            return failure.clone();
        }
        let standing = if self.is_valid() {
            format!("Valid{}, {}", self.scope(), self.trial.case.challenge.score.words(self.score()))
        } else if self.has_goal() {
            format!("{} of {}: {}", grouped(self.right()), grouped(self.marks.len()), self.complaints().join("; "))
        } else {
            let ended = format!("No goal: {} ended", counted(self.count(&Mark::Unjudged), "run", "runs"));
            [vec![ended], self.complaints()].concat().join("; ")
        };
        let asides = [
            (self.used_repl(), "REPL"),
            (self.used_chance(), "used chance or the clock"),
            (self.trial.case.setup.has_wrapping(), "with a header or footer"),
        ];
        let asides: Vec<&str> = asides.into_iter().filter(|(holds, _)| *holds).map(|(_, aside)| aside).collect();
        if asides.is_empty() { standing } else { format!("{standing} ({})", asides.join("; ")) }
    }

    /// The start of a run's output. White space is spelled out, except around a text that it does not spoil.
    pub fn glimpse(&self, run: usize) -> String {
        let output = self.outcome(run).map_or("", |outcome| &outcome.output);
        let is_harmless = matches!(self.marks[run], Mark::Right | Mark::Wrong(Fault::Repeats(_)));
        glimpse(if is_harmless && !output.trim().is_empty() { output.trim() } else { output })
    }

    /// What there is to say of a run besides its output.
    pub fn remarks(&self, run: usize) -> String {
        let Some(outcome) = self.outcome(run) else { return "still running".to_owned() };
        let mut remarks: Vec<String> = Vec::new();
        if self.marks[run] == Mark::Undecided {
            remarks.push("Undecided.".into());
        }
        if outcome.output.is_empty() && outcome.error.is_none() {
            remarks.push("Prints nothing.".into());
        }
        if let Mark::Wrong(fault) = &self.marks[run] {
            remarks.extend(self.explain(run, fault));
        }
        remarks.extend(outcome.error.clone());
        if outcome.chance {
            remarks.push("Used chance or the clock.".into());
        }
        if outcome.repl {
            remarks.push("REPL".into());
        }
        remarks.join(" ")
    }

    fn explain(&self, run: usize, fault: &Fault) -> Option<String> {
        let (trial, outcome) = (&self.trial, self.outcome(run)?);
        Some(match fault {
            Fault::Stopped => return None,
            Fault::Spaced if wants_letters(&trial.targets) => "Only one newline may follow the letter.".to_owned(),
            Fault::Unexpected | Fault::Spaced => match (trial.expected(run), &trial.case.challenge.goal) {
                // A tetromino's name says which letter.
                (Some(expected), _) if trial.name(run).split(' ').next() == Some(&expected) => return None,
                (Some(expected), _) => format!("Expected {}.", quoted(&expected)),
                // A set would say the same of every run, and crowd out the cause.
                (None, _) if outcome.error.is_some() || outcome.output.is_empty() => return None,
                (None, Goal::Numbers(first)) => {
                    format!("Expected one of the {} numbers from {}.", trial.programs.count(), first.trim())
                }
                (None, _) => "Expected a text of the set.".to_owned(),
            },
            Fault::Error => "No error is accepted.".to_owned(),
            Fault::Repeats(_) => "An earlier program prints this too.".to_owned(),
            Fault::Differs(first) => format!("Expected {}.", quoted(&self.outcome(*first)?.output)),
            Fault::Objection(objection) => objection.clone(),
        })
    }

    /// How far the verdict looked.
    fn scope(&self) -> String {
        let case = &self.trial.case;
        let mut scope = String::new();
        if !case.challenge.scope.is_empty() {
            scope += &format!(" {}", case.challenge.scope);
        }
        if case.inputs() != case.challenge.inputs {
            scope += &format!(" on {}", counted(case.inputs().len(), "edited input", "edited inputs"));
        } else if !case.inputs().is_empty() {
            scope += &format!(" on {}", counted(case.inputs().len(), "input", "inputs"));
        }
        scope
    }

    fn complaints(&self) -> Vec<String> {
        let mut complaints = match &self.trial.targets {
            Targets::Set(texts) if self.trial.case.inputs().len() < 2 => self.set_complaints(texts),
            _ => Vec::from_iter(self.failing_runs()),
        };
        let errors = self.count(&Mark::Wrong(Fault::Error));
        if errors > 0 {
            complaints.push(format!("{} in an error", counted(errors, "ends", "end")));
        }
        if self.trial.case.challenge.score == Score::Failures && self.score() > 0 {
            complaints.push(Score::Failures.words(self.score()));
        }
        for (count, state) in [(self.pending(), "still running"), (self.undecided(), "undecided")] {
            if count > 0 {
                complaints.push(format!("{} {state}", grouped(count)));
            }
        }
        if self.is_forbidden() {
            complaints.push("the block holds a line terminator".to_owned());
        }
        complaints
    }

    /// What is missing from a set, and what is printed too often.
    fn set_complaints(&self, texts: &[Rc<str>]) -> Vec<String> {
        let trim = self.trial.case.challenge.trim;
        let output = |run| self.outcome(run).map_or("", |it| if trim { it.output.trim() } else { &it.output });
        let right_runs = || (0..self.marks.len()).filter(|&run| self.marks[run] == Mark::Right);
        let mut missing: Vec<&Rc<str>> = texts.iter().collect();
        for run in right_runs() {
            let output = output(run);
            if let Some(index) = missing.iter().position(|text| is_match(output, text, trim)) {
                missing.remove(index);
            }
        }

        let mut complaints = Vec::new();
        // Runs that have not ended may yet print just these.
        if self.pending() == 0 && missing.len() > self.undecided() {
            let all = (missing.len() == texts.len()).then(|| number_range(texts)).flatten();
            let what = all.map_or_else(|| some_of(&missing), |range| format!("a number from {range}"));
            complaints.push(format!("nothing prints {what}"));
        }
        let mut repeated: Vec<usize> = Vec::new();
        for (_, fault) in self.faults() {
            if let &Fault::Repeats(first) = fault
                && !repeated.contains(&first)
                && repeated.len() < NAMED_TEXTS
            {
                repeated.push(first);
            }
        }
        for text in texts {
            if let Some(index) = repeated.iter().position(|&first| is_match(output(first), text, trim)) {
                let printers = 1 + self.count(&Mark::Wrong(Fault::Repeats(repeated.remove(index))));
                let all = if printers == texts.len() && printers > 2 { "all " } else { "" };
                complaints.push(format!("{all}{} programs print {}", spelled(printers), quoted(text)));
            }
        }
        complaints
    }

    fn failing_runs(&self) -> Option<String> {
        let failing: Vec<(usize, &Fault)> = self.faults().filter(|(_, fault)| **fault != Fault::Error).collect();
        let (verb, one, many) = match &self.trial.targets {
            targets if wants_letters(targets) => ("print", "its letter", "their letters"),
            Targets::Each(_) | Targets::Set(_) => ("print", "the expected text", "the expected text"),
            Targets::Own => ("print", "its own text", "their own text"),
            Targets::Different => ("print", "a new text", "new texts"),
            Targets::Same => ("print", "the same text", "the same text"),
            Targets::Script => ("meet", "the goal", "the goal"),
            Targets::None => ("run", "to its end", "to their end"),
        };
        let noun = if self.trial.case.inputs().len() > 1 { "run" } else { "program" };
        let names: Vec<String> = failing.iter().take(NAMED_RUNS).map(|&(run, _)| self.trial.name(run)).collect();
        let complaint = match failing.len() {
            0 => return None,
            1 => format!("{} does not {verb} {one}", names[0]),
            all if all == self.marks.len() => format!("no {noun} {verb}s {one}"),
            2..=NAMED_RUNS => format!("{} do not {verb} {many}", listed(&names, "and")),
            count => format!("{} {noun}s do not {verb} {many}", grouped(count)),
        };
        Some(match failing[0].1 {
            Fault::Objection(objection) if !objection.is_empty() => {
                let whose = if failing.len() == 1 { String::new() } else { format!("{}: ", names[0]) };
                format!("{complaint}. {whose}{}", shortened(objection, OBJECTION_LENGTH).trim_end_matches('.'))
            }
            _ => complaint,
        })
    }
}

/// What a program must print, on one line, for someone who runs the programs elsewhere.
pub fn expectation(challenge: &Challenge, targets: &Targets, program: usize) -> String {
    let on_one_line = |text: &str| text.replace('\\', r"\\").replace('\n', r"\n").replace('\t', r"\t");
    match targets {
        Targets::Each(texts) => on_one_line(&texts[program]),
        Targets::Set(texts) => {
            let set = number_range(texts).unwrap_or_else(|| some_of(&texts.iter().collect::<Vec<_>>()));
            format!("one of {set}, each printed by one program")
        }
        Targets::Own => "its own text".to_owned(),
        Targets::Different => "a text that no other program prints".to_owned(),
        Targets::Same => "the same text as all others".to_owned(),
        Targets::None => "anything".to_owned(),
        Targets::Script if challenge.rule.is_empty() => "what the goal’s script accepts".to_owned(),
        Targets::Script => on_one_line(&challenge.rule),
    }
}

fn wants_letters(targets: &Targets) -> bool {
    matches!(targets, Targets::Each(texts) if texts.iter().all(|text| matches!(text.as_bytes(), [b'A'..=b'Z'])))
}

/// `1 to 8`, if the texts count up by one.
fn number_range(texts: &[Rc<str>]) -> Option<String> {
    let first: i32 = texts.first()?.parse().ok()?;
    let counts_up = texts.iter().zip(i64::from(first)..).all(|(text, number)| **text == number.to_string());
    (counts_up && texts.len() > 2).then(|| format!("{first} to {}", texts[texts.len() - 1]))
}

fn some_of(texts: &[&Rc<str>]) -> String {
    let mut named: Vec<String> = texts.iter().take(NAMED_TEXTS).map(|text| quoted(text)).collect();
    if texts.len() > NAMED_TEXTS {
        named.push(format!("{} more", grouped(texts.len() - NAMED_TEXTS)));
    }
    listed(&named, "or")
}

/// A number needs no quotes.
fn quoted(text: &str) -> String {
    if text.parse::<i32>().is_ok() { text.to_owned() } else { format!("“{}”", glimpse(text)) }
}

fn spelled(count: usize) -> String {
    const WORDS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    WORDS.get(count).map_or_else(|| grouped(count), |&word| word.to_owned())
}
