//! The outcomes of the block's programs. A verdict is shown only while the block is the one that it is of.

use std::rc::Rc;

use super::State;
use engine::glyph::Glyph;
use engine::judge::{Case, Mark, Verdict};
use engine::language::Language;
use engine::outcome::Outcome;
use engine::prose::shortened;

/// How much of an output its one-line form holds.
const GLIMPSE_LENGTH: usize = 24;

#[derive(Debug, PartialEq)]
pub struct Judged {
    pub verdict: Verdict,
    pub outcomes: Vec<Option<Outcome>>,
}

/// What the workers have said of a case so far, or why they cannot.
pub type News = Result<Vec<Option<Outcome>>, String>;
pub type Judging = Result<Rc<Judged>, String>;

impl State {
    /// What there is to judge.
    pub fn case(&self) -> Option<Case> {
        self.editor.filled_block()?;
        Some(Case {
            challenge: self.view.challenge()?,
            language: self.options().language?,
            block: self.editor.text().clone(),
            final_newline: self.options().final_newline,
        })
    }

    pub fn judging(&self) -> Option<&Judging> {
        self.judging.as_ref().filter(|(case, _)| self.case().as_ref() == Some(case)).map(|(_, judging)| judging)
    }

    pub fn judged(&self) -> Option<&Rc<Judged>> {
        self.judging()?.as_ref().ok()
    }

    /// The outcomes that came in last. After an edit the verdict goes at once, but these stand for a few frames,
    /// until they are replaced or forgotten: clearing them on each key would make the whole list flicker.
    pub fn last_judged(&self) -> Option<&Rc<Judged>> {
        self.judging.as_ref()?.1.as_ref().ok()
    }

    pub fn relies_on_repl(&self) -> bool {
        self.judged().is_some_and(|judged| judged.verdict.used_repl)
    }

    /// Whether a program that is yet to end could still turn out to need the REPL.
    pub fn may_yet_rely_on_repl(&self) -> bool {
        let has_repl = self.case().is_some_and(|case| case.allows_repl() && case.language == Language::JavaScript);
        match self.judging() {
            None => has_repl,
            Some(Ok(judged)) => has_repl && judged.verdict.pending() > 0 && !judged.verdict.used_repl,
            Some(Err(_)) => false,
        }
    }

    /// Whether it was the machine or the network that kept the verdict from being settled.
    pub fn is_worth_judging_again(&self) -> bool {
        match self.judging() {
            None => false,
            Some(Ok(judged)) => judged.verdict.undecided() > 0 && judged.verdict.pending() == 0,
            Some(Err(_)) => true,
        }
    }

    pub(super) fn forget_old_outcomes(&mut self) {
        if self.judging().is_none() {
            self.judging = None;
        }
    }

    pub(super) fn judge_again(&mut self) {
        self.judging = None;
        self.retries = self.retries.wrapping_add(1);
    }

    pub(super) fn take_outcomes(&mut self, case: Case, news: News) {
        if let Some(block) = self.editor.filled_block().filter(|_| self.case().as_ref() == Some(&case)) {
            let judged =
                |outcomes: Vec<_>| Judged { verdict: Verdict::new(case.challenge, block, &outcomes), outcomes };
            self.judging = Some((case.clone(), news.map(judged).map(Rc::new)));
        }
    }
}

/// The start of an output on one line. White space is spelled out, except around an answer that it does not spoil.
pub fn glimpse(output: &str, mark: Mark) -> String {
    let is_harmless = matches!(mark, Mark::Right | Mark::Shared);
    let shown = if is_harmless { output.trim() } else { output };
    let visible = |character: char| match character {
        ' ' => '␣',
        '\n' => '⏎',
        '\t' => '⇥',
        '\0'..'\u{20}' => char::from_u32('␀' as u32 + character as u32).unwrap_or(character),
        _ if Glyph::of(character).is_odd() => '⸬',
        _ => character,
    };
    shortened(shown, GLIMPSE_LENGTH).chars().map(visible).collect()
}

/// What there is to say of a run besides its output.
pub fn remarks(outcome: &Outcome, mark: Mark) -> String {
    let remarks = [
        (mark == Mark::Undecided).then_some("Undecided."),
        (outcome.output.is_empty() && outcome.error.is_none()).then_some("Prints nothing."),
        (mark == Mark::Shared).then_some("An earlier program prints this too."),
        (mark == Mark::Spaced).then_some("Only one newline may follow the letter."),
        outcome.error.as_deref(),
        outcome.chance.then_some("Used chance or the clock."),
        outcome.repl.then_some("REPL"),
    ];
    remarks.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Action;
    use crate::state::tests::typed;

    #[test]
    fn a_verdict_is_shown_only_for_the_block_that_it_is_of() {
        let mut state = State::first_visit(0);
        let old = state.case().unwrap();
        state.apply(Action::Judged(old.clone(), Ok(vec![None; 8])), 0);
        assert_eq!(state.judged().unwrap().verdict.summary, "0 of 8: 8 still running");
        state.apply(typed("1"), 0);
        assert!(state.judging().is_none());
        state.apply(Action::ForgetOldOutcomes, 0);
        state.apply(Action::Judged(old, Ok(vec![None; 8])), 0);
        assert!(state.last_judged().is_none());
    }

    #[test]
    fn white_space_shows_where_it_is_at_fault() {
        assert_eq!([Mark::Right, Mark::Spaced].map(|mark| glimpse("I \n", mark)), ["I", "I␣⏎"]);
        assert_eq!(glimpse("\0\u{202E}", Mark::Wrong), "␀⸬");
    }
}
